"""How `expert` plays Goals'n'money: each part of the game, one decision at a time."""

from itertools import pairwise
from random import Random

import pytest

import tarsas
from tarsas.bots.arena import play_out
from tarsas.core.moves import Amounts, number_of
from tarsas.games import begin, find_game
from tarsas.games.goals.bots import expert
from tarsas.games.goals.bots.expert.form import form_of
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.results import wins
from tarsas.games.goals.odds import odds_after
from tarsas.games.goals.rules.pitch import DARK
from tests.support.football import (
    annas_turn,
    at_kickoff,
    at_lineup,
    new_round,
    on_field,
    phase,
    skip_all,
    win,
)
from tests.support.playing import play
from tests.support.strange import STRANGE, strange_edition

STRONG = {"attack": 6, "defence": 6}
WEAK = {"attack": 0, "defence": 0}
NEAR_THE_CUP = STRONG | {"victory": 10}
EXPERT = tarsas.new_bot("expert", seed=1)
# In round 2 of the reference board.
MATCH_FIELD = "go 3"


def test_it_takes_the_match_field_to_keep_the_leader_from_the_cup():
    game = annas_turn(WEAK | {"victory": 7}, NEAR_THE_CUP)
    assert EXPERT.choose(game) == MATCH_FIELD
    assert EXPERT.choose(play(game, MATCH_FIELD)) == "skip"
    assert tarsas.new_bot("medium", 1).choose(annas_turn(WEAK | {"victory": 7}, NEAR_THE_CUP)) != MATCH_FIELD


def test_it_plays_for_the_cup_when_it_is_the_stronger():
    game = annas_turn(NEAR_THE_CUP, WEAK | {"victory": 9})
    assert EXPERT.choose(game) == MATCH_FIELD
    assert EXPERT.choose(play(game, MATCH_FIELD)) == "challenge 1"


def test_it_buys_the_first_move_when_the_cup_hangs_on_it_and_not_when_nothing_does():
    assert EXPERT.choose(play(new_round(WEAK | {"victory": 9}, NEAR_THE_CUP), "skip")) == "enter"
    equal_fields = {"board.columns": [["income"] * 6, ["income"] * 6, ["match"] * 6]}
    assert EXPERT.choose(play(new_round({}, {}, changes=equal_fields), "skip")) == "skip"


def test_it_challenges_the_rival_that_it_can_beat():
    assert EXPERT.choose(
        on_field("match", {"attack": 4, "defence": 4}, STRONG, WEAK, WEAK | {"attack": 1})
    ) in (
        "challenge 2",
        "challenge 3",
    )


def test_it_refuses_to_hand_the_leader_the_cup_and_accepts_a_good_match():
    assert EXPERT.choose(play(on_field("match", NEAR_THE_CUP, WEAK, STRONG), "challenge 1")) == "refuse"
    assert EXPERT.choose(play(on_field("match", WEAK, STRONG, WEAK), "challenge 1")) == "accept"


def test_it_borrows_for_what_it_then_buys():
    game = annas_turn({"cash": 0} | WEAK, {}, round=10, market=["fw15"])
    loan = EXPERT.choose(game)
    assert loan.startswith("borrow")
    play(game, loan)
    assert EXPERT.choose(play(game, EXPERT.choose(game))).split()[0] in ("buy", "train", "recruit")


def test_it_goes_for_what_its_mission_lacks():
    def field(mission):
        club = {"victory": 5, "stadium": 1, "stars": ["yo1"], "mission": mission}
        board = {
            "board.columns": [
                ["stadium", "youth", "speed", "income", "bank", "sale"],
                ["match"] * 6,
                ["tv"] * 6,
            ]
        }
        return EXPERT.choose(annas_turn(STRONG | club, {"victory": 5}, round=1, changes=board))

    assert [field(mission) for mission in ("arena", "academy", "sprinters")] == ["go 1", "go 2", "go 3"]


def test_it_does_not_pay_for_a_keeper_who_would_sit_on_the_bench():
    club = {"cash": 30_000, "stars": ["gk5"], "mission": "arena"}
    assert EXPERT.choose(on_field("purchase", club, market=["gk3"])) == "skip"


@pytest.mark.parametrize("cash", [40_000, 10**9])
def test_against_small_raises_it_bids_in_jumps_and_then_stops(cash):
    game, bids = play(on_field("auction", {"cash": cash}, {"cash": 10**12}), "auction", "star fw16"), []
    while phase(game) == "star-bid" and (move := EXPERT.choose(game)) != "skip":
        bids.append(number_of(move))
        play(game, move, f"bid {bids[-1] + 1000}")
    assert 2 <= len(bids) <= 10


def test_it_bets_only_with_an_edge_and_never_lists_the_stakes(monkeypatch):
    def bet(*clubs):
        game = skip_all(at_lineup(*clubs), "lineup")
        return EXPERT.choose(game)

    monkeypatch.delattr(Amounts, "__getitem__")
    monkeypatch.delattr(Amounts, "__iter__")
    assert bet({"cash": 30_000}, {}) == bet(WEAK, STRONG) == "skip"
    assert bet(STRONG | {"cash": 10**15}, WEAK).startswith("bet dark")


def test_its_lineup_answers_the_rivals_and_fields_every_star():
    def odds(level):
        game = at_lineup({"stars": ["df16"]}, {"stars": ["fw16", "fw9", "gk1", "df1"]})
        play(game, "place df16 a1")
        while phase(game) == "lineup":
            game.play(tarsas.new_bot(level, seed=1).choose(game))
        assert len(game.view(None)["match"]["lineup"]["light"]) == 4
        return 1 - dark_chance(game.state), game.view(None)["match"]["lineup"]["light"]

    (ours, lineup), (beginners, _) = odds("expert"), odds("easy")
    assert lineup["a2"] == "fw16"
    assert ours >= beginners


def test_with_no_cards_to_save_it_keeps_close_to_perfect_play():
    game = at_kickoff({"stars": ["fw9"]}, {"stars": ["df9"]}, lineup=("place fw9 e1", "place df9 d1"))
    rng = Random(1)
    while game.state.match:
        if game.actor == "chance":
            game.play(game.draw(rng))
            continue
        odds, move = tarsas.match_odds(game), EXPERT.choose(game)
        assert odds_after(game)[move] == pytest.approx(odds, abs=0.03)
        game.play(move)


def test_it_spends_a_speed_card_unless_its_mission_is_about_to_need_it():
    def step(mission):
        return EXPERT.choose(play(at_kickoff({"speed": 6, "victory": 5, "mission": mission}), "kickoff c1"))

    assert step("arena") == "pass e1" != step("sprinters")


@pytest.mark.parametrize(("victory", "mission", "expected"), [(5, None, "skip"), (5, "arena", "redeem 5")])
def test_it_wastes_no_goal_cards_on_field_six(victory, mission, expected):
    club = {"victory": victory, "goal_cards": 4, "stadium": 2, "mission": mission}
    assert EXPERT.choose(win(at_kickoff(club))) == expected


def test_the_rivals_missions_change_no_choice(full):
    # The strategy is called directly, since `Bot` would deal the missions afresh and hide a peek.
    clubs = [{"victory": 4, "goal_cards": 3, "mission": m} for m in ("thrifty", "arena", "sprinters")]
    game, dice, phases = new_round(*clubs), Random(2), set()
    missions = list(game.state.edition.missions)
    while game.actor is not None and game.state.round < (40 if full else 3):
        if game.actor == "chance":
            game.play(game.draw(dice))
            continue
        other, seed = game.copy(), game.move_count
        for seat, club in enumerate(other.state.clubs):
            if seat != game.actor and club.victory < 6:
                club.mission = missions[(missions.index(club.mission) + 1 + seed % 11) % 12]
        chances = expert.weigh(game.copy(), Random(seed))
        assert expert.weigh(other, Random(seed)) == chances
        phases.add(phase(game))
        game.play(max(chances, key=chances.get))
    assert {"entry", "borrow-or-go"} <= phases


@pytest.mark.parametrize("name", [name for name, (data, _) in STRANGE.items() if data["game"] == "goals"])
def test_it_plays_a_strange_edition(name, full):
    seats = STRANGE[name][1]
    game = begin(find_game("goals").setup(strange_edition(name), list("ABCDEF"[:seats])))
    bots = [EXPERT, *[tarsas.new_bot("easy", seed=1)] * (seats - 1)]
    play_out(game, bots, Random(1), 20_000 if full else 60)
    assert game.state.winners if full else game.move_count == 60


@pytest.mark.parametrize("rough", [False, True])
def test_the_scores_that_stand_for_a_win_have_the_goals_of_a_usual_winner(rough):
    state = at_kickoff().state
    form = form_of(state.edition)
    ends = [(weight, end.playing.score[DARK]) for weight, end in wins(state, form, DARK, rough)]
    assert sum(weight for weight, _ in ends) == pytest.approx(1)
    assert sum(weight * goals for weight, goals in ends) == pytest.approx(form.goals)
    # Three goal cards buy a field, so no count may be passed over.
    assert {2, 3} <= {goals for _, goals in ends}


def test_each_further_striker_adds_less_than_the_one_before():
    form, same = form_of(find_game("goals").shipped_edition("classic")), ("fw7", "fw8", "fw10")
    strengths = [form.squad(same[:count]).strength for count in range(4)]
    first, second, third = (more - fewer for fewer, more in pairwise(strengths))
    assert first > second > third > 0


def test_far_stronger_stars_count_for_less_a_point_and_do_not_derail_the_fit():
    classic = find_game("goals").shipped_edition("classic")
    stars = {name: star | {"value": 4 * star["value"]} for name, star in classic.as_data()["stars"].items()}
    form = form_of(find_game("goals").edition_from_data(classic.as_data() | {"stars": stars}))
    assert 0.05 < form.attack < form_of(classic).attack
    assert 0.5 < form.squad(("fw7",)).strength < 5


def test_when_a_game_drags_it_takes_a_fair_match_long_before_a_hopeless_one():
    def choice(ours, theirs, round_):
        return EXPERT.choose(on_field("match", ours, theirs, round=round_))

    assert choice({}, {}, 38) == "challenge 1"
    assert choice({"victory": 10, "attack": 0}, {"victory": 10} | STRONG, 50) == "skip"
