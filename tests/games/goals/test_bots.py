"""How `easy` and `medium` play Goals'n'money, one decision at a time."""

from importlib import resources
from random import Random

import pytest

import tarsas
from tarsas.core.moves import Amounts, number_of
from tarsas.games.goals.bots import LEVELS
from tarsas.games.goals.bots.bets import dark_odds
from tarsas.games.goals.odds.duels import duel_odds
from tarsas.games.goals.rules.match import Duellist

NAMES = ["Anna", "Béla", "Cili", "Dani", "Emma", "Feri"]
STRONG = {"attack": 6, "defence": 6}
WEAK = {"attack": 0, "defence": 0}
both_levels = pytest.mark.parametrize("level", ["easy", "medium"])


def at(round_, *players, moves="", market=(), edition="reference", **settings):
    """A position in which nobody has entered the auction, so Anna starts; then these moves."""
    position = {"round": round_, "players": list(players), "market": list(market)}
    game = tarsas.new_game("goals", NAMES[: len(players)], edition, position=position, **settings)
    while game.state.phase == "entry":
        game.play("skip")
    return after(game, moves)


def after(game, moves):
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def match(dark, light, moves="", **settings):
    """Anna has challenged Béla. Neither has cash to bet, unless it is given."""
    players = ({"cash": 0} | dark, {"cash": 0} | light)
    return after(at(2, *players, moves="go 3, challenge 1", **settings), moves)


def won_match(winner, **settings):
    """Anna has won 1–0, so she has one more goal card, and may hand some in."""
    game = match(winner, {}, **settings)
    while game.state.phase != "redeem":
        playing = game.state.playing
        if game.actor == "chance":
            # Anna wins every duel but the shots after her first goal.
            lucky = 1 if playing.duel == "shot" and playing.score[0] else 0
            game.play("roll 6 6" if playing.side == lucky else "roll 1 1")
        else:
            game.play(choice(game, "easy"))
    return game


def choice(game, level="medium"):
    return tarsas.new_bot(level, seed=1).choose(game)


def decisions(game, players, seed, rounds=80):
    """Plays on, and yields each seat's move just before it is played."""
    rng = Random(seed)
    bots = [tarsas.new_bot(p, seed).choose if isinstance(p, str) else p for p in players]
    last_round = game.state.round + rounds
    while game.actor is not None and game.state.round < last_round:
        if game.actor == "chance":
            game.play(game.draw(rng))
        else:
            move = bots[game.actor](game)
            yield move
            game.play(move)


def edition(tmp_path, *changes):
    text = resources.files("tarsas.games.goals").joinpath("editions/reference.toml").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = tmp_path / "edition.toml"
    path.write_text(text, "utf-8")
    return path


# Fields and loans


@both_levels
def test_it_trains_a_worn_out_team(level):
    assert choice(at(5, WEAK, {}, moves="go 1"), level) == "train attack attack"


@both_levels
def test_it_does_not_buy_a_keeper_who_would_sit_on_the_bench(level):
    game = at(1, {"cash": 90_000, "stars": ["gk5"]}, {}, market=["gk1"], moves="go 1")
    assert choice(game, level) == "skip"


@both_levels
def test_it_buys_the_better_star_at_the_same_price(level):
    game = at(1, {"cash": 40_000}, {}, market=["df12", "fw12"], moves="go 1")
    assert choice(game, level) == "buy fw12"


@both_levels
def test_it_signs_the_richer_contract(level):
    club = {"stars": ["fw1", "fw2", "fw3"], "victory": 3, "stadium": 1}
    assert choice(at(5, club, {}, moves="go 2"), level) == "sign 2"


def test_medium_sells_a_spare_keeper_but_not_its_striker():
    game = at(6, {"cash": 5000, "stars": ["fw16", "gk3", "gk5"]}, {}, moves="go 5")
    assert choice(game) == "sell gk3"


def test_medium_borrows_for_a_star_that_it_then_buys():
    game = at(10, {"cash": 0} | WEAK, STRONG, market=["fw15"])
    for expected in ("borrow 20000", "go 2", "buy fw15"):
        assert choice(game) == expected
        game.play(expected)


def test_medium_takes_no_double_notes_on_the_way_to_a_match():
    assert choice(at(2, {"cash": 0, "victory": 10} | STRONG, WEAK)) == "go 3"


@both_levels
def test_a_rich_club_does_not_borrow_at_the_bank(level):
    assert choice(at(2, {"cash": 200_000}, {}, moves="go 6"), level) == "skip"


def test_medium_builds_a_stadium_late_only_for_its_mission():
    def on_stadium(mission):
        return at(3, {"victory": 4, "stadium": 1, "mission": mission}, {"victory": 9}, moves="go 4")

    assert choice(on_stadium("arena")) == "build"
    assert choice(on_stadium("academy")) == "collect"


# Auctions


def test_medium_pays_for_the_first_move_only_when_a_field_stands_out():
    def entry(round_, club):
        position = {"round": round_, "players": [WEAK, club]}
        return choice(after(tarsas.new_game("goals", NAMES[:2], "reference", position=position), "skip"))

    club = {"victory": 10, "speed": 6, "teamwork": 6} | STRONG
    assert entry(2, club) == "enter"
    assert entry(1, club) == "skip"


@both_levels
def test_against_small_raises_it_bids_a_few_times_and_then_stops(level):
    game = at(2, {"cash": 10**9}, {"cash": 10**9}, moves="go 2, auction, star fw16")
    bids = []
    while (move := choice(game, level)) != "skip":
        bids.append(number_of(move))
        after(game, f"{move}, bid {bids[-1] + 1000}")
    assert 2 <= len(bids) <= 4
    assert bids[-1] <= 33_000


@both_levels
def test_when_it_must_open_the_bidding_it_bids_the_least(level):
    game = tarsas.new_game("goals", NAMES[:2], position={"players": [{"cash": 3000}, {}]})
    assert choice(after(game, "enter, enter"), level) == "bid 1000"


# Challenges and bets


@both_levels
def test_it_challenges_the_weakest_rival(level):
    game = at(2, {"attack": 4, "defence": 4}, STRONG, {"attack": 1, "defence": 1}, moves="go 3")
    assert choice(game, level) == "challenge 2"


@both_levels
def test_it_shuns_a_hopeless_match_until_the_game_drags(level):
    assert choice(at(2, WEAK, STRONG, moves="go 3"), level) == "skip"
    assert choice(at(38, WEAK, STRONG, moves="go 3"), level) == "challenge 1"


@both_levels
def test_it_refuses_a_hopeless_match_and_accepts_a_good_one(level):
    middling = {"attack": 3, "defence": 3}
    assert choice(at(2, STRONG, middling, WEAK, moves="go 3, challenge 1"), level) == "refuse"
    assert choice(at(2, WEAK, middling, WEAK, moves="go 3, challenge 1"), level) == "accept"


def test_medium_bets_only_with_an_edge():
    cash = {"cash": 30_000}
    assert choice(match(cash, {})) == "skip"
    assert choice(match(cash | WEAK, STRONG)) == "skip"
    assert choice(match(cash | STRONG, WEAK)).startswith("bet dark")


def test_medium_backs_the_favourite_from_the_stands_without_listing_the_stakes(monkeypatch):
    game = at(2, WEAK, STRONG, {"cash": 10**18}, moves="go 3, challenge 1, accept, skip, skip")
    monkeypatch.delattr(Amounts, "__getitem__")
    monkeypatch.delattr(Amounts, "__iter__")
    move = choice(game)
    assert move.startswith("bet light")
    assert move in game.legal()


def test_the_estimated_odds_are_near_the_share_of_matches_won(full):
    start = match({"attack": 3}, {})
    games, wins = 1000 if full else 100, 0
    for seed in range(games):
        game = start.copy()
        for _ in decisions(game, ["medium", "medium"], seed):
            if game.state.match is None:
                break
        wins += game.state.clubs[1].victory == game.state.clubs[1].goal_cards == 0
    assert 0.6 < dark_odds(start.state) == pytest.approx(wins / games, abs=0.1)


# On the pitch


@both_levels
def test_its_best_keeper_plays(level):
    assert choice(match({"stars": ["gk1", "gk5"]}, {}), level) == "place gk5 dark-goal"


@both_levels
def test_its_striker_stands_where_it_can_shoot(level):
    assert choice(match({"stars": ["fw16"]}, {}), level) in ("place fw16 e1", "place fw16 e2")


def test_medium_passes_away_from_a_star_defender():
    def pass_with_defender_on(spot):
        moves = f"place df16 {spot}, kickoff c1, pass d1, roll 6 6, roll 1 1"
        return choice(match({"teamwork": 3}, {"stars": ["df16"]}, moves))

    assert pass_with_defender_on("e1") == "pass e2"
    assert pass_with_defender_on("e2") == "pass e1"


def test_medium_spends_a_speed_card_unless_its_mission_is_about_to_need_it():
    club = {"speed": 6, "victory": 5}
    assert choice(match(club | {"mission": "arena"}, {}, "kickoff c1")) == "pass e1"
    assert choice(match(club | {"mission": "sprinters"}, {}, "kickoff c1")) == "pass d1"


@both_levels
@pytest.mark.parametrize(
    ("dice", "expected"), [("roll 1 1, roll 4 4", "reroll"), ("roll 2 2, roll 1 2", "keep")]
)
def test_a_passer_rerolls_only_when_it_is_losing(level, dice, expected):
    game = match({"stars": ["fw1"]}, {}, f"place fw1 d1, kickoff c1, pass d1, {dice}")
    assert choice(game, level) == expected


@both_levels
@pytest.mark.parametrize(("roll", "expected"), [("roll 4 4", "reroll"), ("roll 1 2", "keep")])
def test_a_defender_rerolls_only_when_it_is_losing(level, roll, expected):
    game = match({}, {"stars": ["df1"]}, f"place df1 d1, kickoff c1, pass d1, {roll}, roll 2 2")
    assert choice(game, level) == expected


def test_medium_rerolls_a_thin_lead_that_the_defender_would_overturn():
    moves = "place fw1 d1, place df9 d1, kickoff c1, pass d1, roll 2 2, roll 1 2"
    game = match({"stars": ["fw1"]}, {"stars": ["df9"]}, moves)
    assert (choice(game), choice(game, "easy")) == ("reroll", "keep")


def test_duel_odds_give_a_tie_to_the_passer_and_to_the_keeper():
    assert duel_odds("pass", Duellist(), Duellist()) == pytest.approx(721 / 1296)
    assert duel_odds("shot", Duellist(), Duellist()) == pytest.approx(575 / 1296)


@both_levels
def test_the_surest_kicker_takes_the_first_penalty(level):
    game = match({"stars": ["df16", "fw2"]}, {}, "place df16 a1, place fw2 e1")
    while game.state.phase != "penalty":
        rolls = game.actor == "chance"
        passes = [move for move in game.legal() if move != "shoot"]
        game.play("roll 3 3" if rolls else passes[0])
    assert choice(game, level) == "penalty fw2"


# Goal cards


@pytest.mark.parametrize(
    ("victory", "mission", "expected"),
    [
        (0, None, "redeem 5"),
        (4, None, "redeem 3"),
        (5, None, "skip"),
        (5, "arena", "redeem 5"),
        (9, None, "redeem 3"),
    ],
)
def test_medium_hands_in_no_more_goal_cards_than_it_can_use(victory, mission, expected):
    game = won_match({"victory": victory, "goal_cards": 4, "stadium": 2, "mission": mission})
    assert choice(game) == expected


def test_medium_stops_short_of_field_six_when_its_mission_is_nearly_met():
    game = won_match({"victory": 4, "goal_cards": 4, "stadium": 1, "mission": "arena"})
    assert choice(game) == "skip"


# Whole games


@both_levels
def test_the_rivals_missions_change_no_choice(level):
    # The strategy is called directly, since `Bot` would deal the missions afresh and hide a peek.
    game, compared = tarsas.new_game("goals", NAMES[:3]), 0
    missions = list(game.state.edition.missions)
    for number, _ in enumerate(decisions(game, [level] * 3, seed=2)):
        other = game.copy()
        for seat, club in enumerate(other.state.clubs):
            if seat != game.actor and club.victory < 6:
                club.mission = missions[(missions.index(club.mission) + 1 + number % 11) % 12]
        assert LEVELS[level](other, Random(number)) == LEVELS[level](game.copy(), Random(number))
        compared += 1
    assert compared > 100


def test_they_finish_an_edition_with_a_credit_limit_and_other_prices(tmp_path, full):
    other = edition(
        tmp_path,
        ("000", "0000"),
        ("instalment_percent = 10", "instalment_percent = 25\ncredit_limit = 10000"),
        ("level_price = 50000", "level_price = 20000"),
        ("golden_goal_steps = 10", "golden_goal_steps = 0"),
    )
    games, wins = 40 if full else 6, 0
    for seed in range(games):
        game = tarsas.new_game("goals", NAMES[:2], edition=other)
        list(decisions(game, ["easy", "medium"], seed))
        assert game.actor is None
        wins += game.state.winners == (1,)
    assert wins > games / 2


@both_levels
@pytest.mark.parametrize("entry", ["skip", "enter"])
def test_it_finishes_beside_a_strong_person_who_sits_on_the_match_field(level, entry):
    def person(game):
        if game.state.phase == "entry":
            return entry
        if game.state.phase in ("go", "borrow-or-go"):
            column = game.state.edition.column(game.state.round)
            fields = [move for move in game.legal() if move.startswith("go")]
            return max(fields, key=lambda move: column[number_of(move) - 1] in ("match", "joker"))
        return "skip" if "skip" in game.legal() else choice(game)

    game = at(1, STRONG | {"stars": ["gk5", "fw16", "df16"]}, WEAK)
    list(decisions(game, [person, level], seed=3))
    assert game.actor is None
