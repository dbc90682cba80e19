"""From the challenge to the last penalty (rules 16–26)."""

import pytest

from tests.support.football import (
    LOST,
    WON,
    at_kickoff,
    at_lineup,
    at_penalties,
    duel,
    idle,
    kicks,
    match,
    on_field,
    phase,
    score,
    skip_all,
)
from tests.support.playing import legal, play, player


def shooting(*clubs, **scene):
    """Dark has the ball on E1."""
    game = play(at_kickoff(*clubs, **scene), "kickoff c1")
    return duel(play(duel(play(game, "pass d1"), WON), "pass e1"), WON)


def dice(total):
    return f"roll {total // 2} {total - total // 2}"


def lead(game, won):
    """By how much the dice of the side with the ball may fall short, and it still wins the duel."""
    wins = [margin for margin in range(-10, 11) if won(duel(game.copy(), rolls_apart(margin)))]
    return -min(wins)


def rolls_apart(margin):
    return (dice(2 + margin), dice(2)) if margin >= 0 else (dice(2), dice(2 - margin))


def test_the_match_shows_only_once_the_opponent_is_settled():
    game = play(on_field("match", {}, {}, {}), "challenge 2")
    assert (game.actor, legal(game), match(game)) == (2, {"accept", "refuse"}, None)
    play(game, "accept")
    assert (match(game)["dark"], match(game)["light"]) == (0, 2)


def test_after_a_refusal_the_challenger_must_pick_another_rival():
    game = play(on_field("match", {}, {}, {}, {}), "challenge 2", "refuse")
    assert legal(game) == {"challenge 1", "challenge 3"}
    assert match(play(game, "challenge 3"))["light"] == 3


def test_a_rival_short_of_the_fee_refuses_with_a_forced_loan():
    game = play(on_field("match", {}, {"cash": 2000}, {}), "challenge 1", "refuse")
    assert (player(game, 0, "cash"), player(game, 1, "cash", "notes")) == (30_000, (7000, 20_000))


def test_each_role_of_light_has_its_own_spots():
    game = at_lineup({}, {"stars": ["gk1", "df1", "yo8"]})
    assert legal(game, "place gk1") == {"place gk1 light-goal"}
    assert legal(game, "place df1") == {f"place df1 {spot}" for spot in ("c1", "d1", "d2", "e1", "e2")}
    assert legal(game, "place yo8") == {f"place yo8 {spot}" for spot in ("a1", "a2", "b1", "b2", "c2")}


def test_the_sides_place_in_turn_and_one_goes_on_alone_after_a_skip():
    game = at_lineup({"stars": ["fw1", "fw2", "fw3"]}, {"stars": ["df1", "df2"]})
    assert play(game, "place fw1 e1").actor == 1
    assert play(game, "place df1 e1", "place fw2 e2", "skip").actor == 0
    assert legal(game) == {"place fw3 c1", "place fw3 d1", "place fw3 d2", "skip"}
    assert phase(play(game, "place fw3 c1")) == "bet"
    assert match(game)["lineup"] == {"dark": {"e1": "fw1", "e2": "fw2", "c1": "fw3"}, "light": {"e1": "df1"}}


def test_a_second_keeper_is_nothing_left_to_place():
    assert phase(play(at_lineup({"stars": ["gk1", "gk2"]}), "place gk1 dark-goal")) == "bet"


def test_bets_go_clockwise_from_the_challenger_and_move_no_money():
    clubs = ({"row": 2, "cash": 1000}, {"row": 1}, {"row": 3, "cash": 3000})
    game = play(on_field("match", *clubs), "challenge 0", "accept")
    assert play(game, "bet dark 25000").actor == 2
    assert legal(game) == {"bet dark 2000", "bet dark 3000", "bet light 2000", "bet light 3000", "skip"}
    assert (phase(play(game, "bet light 3000")), game.actor) == ("kickoff", 1)
    assert [player(game, seat, "cash") for seat in range(3)] == [1000, 25_000, 3000]


def test_after_a_goal_on_step_10_only_light_kicks_off():
    # Light takes the ball on step 1, so the goal is one that dark lets in.
    game = duel(play(at_kickoff(), "kickoff c2", "pass c1"), LOST)
    score(idle(game, 6))
    assert (match(game)["score"], game.actor, phase(game)) == ({"dark": 0, "light": 1}, 1, "kickoff")
    assert (play(game, "kickoff c1").actor, phase(game)) == (1, "step")


def test_cards_open_the_dotted_and_double_lines():
    game = play(at_kickoff({"teamwork": 1, "speed": 1}), "kickoff c1")
    assert legal(game) == {"pass a1", "pass b1", "pass c2", "pass d1", "pass e1"}
    duel(play(game, "pass d1"), WON)
    assert legal(game) == {"pass b2", "pass c1", "pass e1", "pass e2"}
    duel(play(game, "pass e2"), WON)
    assert legal(game) == {"pass c2", "pass d2", "pass e1", "shoot"}
    assert player(game, 0, "teamwork", "speed") == (0, 1)


def test_a_side_does_not_shoot_from_the_other_sides_front_spots():
    game = duel(play(shooting(), "pass e2"), LOST)
    assert (game.actor, legal(game)) == (1, {"pass d2", "pass e1"})


def test_a_pass_sets_attack_and_star_on_the_target_against_defence_and_star():
    dark, light = {"attack": 5, "defence": 0, "stars": ["fw2", "fw12"]}, {"attack": 1, "stars": ["df7"]}
    lineup = ("place fw2 d1", "place df7 d1", "place fw12 c1")
    game = play(at_kickoff(dark, light, lineup=lineup), "kickoff c1")

    def kept(after):
        return after.actor == 0

    assert lead(play(game.copy(), "pass d1"), kept) == (5 + 2) - (2 + 3)
    assert lead(play(game.copy(), "pass b1"), kept) == 0 - 1


def test_a_shot_sets_the_shooter_against_the_keeper_and_needs_more():
    dark, light = {"attack": 4, "stars": ["fw7"]}, {"defence": 3, "stars": ["gk2", "df12"]}
    game = shooting(dark, light, lineup=("place fw7 e1", "place gk2 light-goal", "place df12 e1"))
    assert lead(play(game, "shoot"), lambda after: match(after)["score"]["dark"]) == (4 + 3) - (3 + 2) - 1


def test_a_tie_favours_the_keeper():
    game = play(shooting(), "shoot", "roll 3 4", "roll 2 5")
    assert (match(game)["score"]["dark"], game.actor, legal(game)) == (0, 1, {"pass e1", "pass e2"})


def test_stamina_runs_out_in_a_duel_and_is_whole_in_the_next():
    game = play(at_kickoff({"stars": ["fw4"]}, lineup=["place fw4 d1"]), "kickoff c1", "pass d1", *LOST)
    play(game, "reroll", "roll 1 1", "reroll", "roll 6 6")
    assert (game.actor, phase(game)) == (0, "step")
    play(duel(play(game, "pass c1"), WON), "pass d1", *LOST, "reroll", "roll 1 1")
    assert legal(game) == {"reroll", "keep"}


def test_the_side_with_the_ball_cannot_answer_a_reroll():
    lineup = ("place fw4 d1", "place df1 d1")
    game = play(at_kickoff({"stars": ["fw4"]}, {"stars": ["df1"]}, lineup=lineup), "kickoff c1", "pass d1")
    play(game, "roll 3 3", "roll 1 1", "keep", "reroll", "roll 6 6")
    assert (game.actor, phase(game)) == (1, "step")


def test_golden_goal_begins_with_no_kickoff():
    game = idle(at_kickoff(), 20)
    assert (game.actor, phase(game)) == (1, "step")


def test_an_equaliser_on_step_20_is_followed_by_a_kickoff():
    game = score(idle(score(at_kickoff()), 14))
    assert (match(game)["score"], game.actor, phase(game)) == ({"dark": 1, "light": 1}, 0, "kickoff")


def test_a_winner_on_step_20_ends_the_match():
    game = score(idle(at_kickoff(), 17))
    assert (match(game), player(game, 1, "victory", "goal_cards")) == (None, (1, 1))


def test_golden_goal_lasts_the_editions_number_of_steps():
    game = idle(at_kickoff(changes={"pitch.golden_goal_steps": 3}), 20)
    assert player(score(game.copy()), 1, "victory", "goal_cards") == (1, 2)
    assert phase(idle(game, 2)) == "step"
    assert match(idle(game, 1))["period"] == "penalties"


def test_all_six_first_kicks_are_taken():
    game = kicks(at_penalties(), "xxx --")
    assert match(game)["score"] == {"dark": 0, "light": 0}
    assert player(kicks(game, "-"), 0, "victory", "goal_cards") == (1, 1)


@pytest.mark.parametrize(("results", "winner"), [("x-- -xx", 1), ("x-- --x xx -- x-", 0), ("--- --- -x", 1)])
def test_three_kicks_each_and_then_pairs_with_dark_first(results, winner):
    assert player(kicks(at_penalties(), results), winner, "victory") == 1


def test_only_stars_on_the_pitch_kick_and_none_twice_even_in_sudden_death():
    stars = ["fw2", "df2", "gk2", "yo8", "yo3", "fw3"]
    lineup = ("place fw2 e1", "place df2 a1", "place gk2 dark-goal", "place yo8 e2", "place yo3 a2")
    game = at_penalties({"stars": stars}, lineup=lineup)
    assert legal(game) == {f"penalty {star}" for star in stars[:5]}
    for star in stars[:3]:
        kicks(play(game, f"penalty {star}"), "-")
    assert legal(kicks(game, "---")) == {"penalty yo8", "penalty yo3"}


@pytest.mark.parametrize(("star", "value"), [("fw7", 3), ("df7", 0), ("gk4", 0)])
def test_a_kicker_adds_team_attack_and_only_an_attacker_its_value(star, value):
    dark, light = {"attack": 5, "defence": 1, "stars": ["fw7", "df7", "gk4"]}, {"stars": ["gk2"]}
    lineup = ("place fw7 e1", "place gk2 light-goal", "place df7 a1", "place gk4 dark-goal")
    game = play(at_penalties(dark, light, lineup=lineup), f"penalty {star}")
    assert lead(game, lambda after: match(after)["kicks"]["dark"][0]) == (5 + value) - (2 + 2) - 1


def test_any_kicker_and_the_keeper_use_their_stamina():
    game = at_penalties(
        {"stars": ["df1"]}, {"stars": ["gk1"]}, lineup=("place df1 a1", "place gk1 light-goal")
    )
    assert (play(game, *WON).actor, legal(game)) == (0, {"reroll", "keep"})
    assert (play(game, "keep").actor, legal(game)) == (1, {"reroll", "keep"})


@pytest.mark.parametrize("pairs", [0, 1])
def test_after_the_editions_sudden_death_pairs_kicks_are_bare_dice(pairs):
    stars = ["fw1", "fw2", "fw3", "fw4", "df1", "df2"]
    spots = ["e1", "e2", "d1", "d2", "a1", "a2"]
    lineup = [f"place {star} {spot}" for star, spot in zip(stars, spots, strict=True)]
    lineup.insert(1, "place gk5 light-goal")
    light = {"defence": 6, "stars": ["gk5"]}
    game = at_penalties({"stars": stars}, light, lineup=lineup, changes={"pitch.sudden_death_pairs": pairs})
    for _ in range(6 + 2 * pairs):
        if game.actor == 0:
            game.play(game.legal()[0])
        kicks(game, "-")
    assert game.actor == "chance"
    play(game, "roll 1 2", "roll 1 1", "roll 4 4", "roll 4 4")
    assert player(game, 0, "victory") == 1


def test_another_pitch_has_its_own_centre_and_front_spots():
    pitch = {"pitch.centre": ["d1"], "pitch.dark.shoots_from": ["d1", "e2"]}
    game = skip_all(at_lineup(changes=pitch), "bet")
    assert legal(game) == {"pass c1", "pass e1", "shoot"}
