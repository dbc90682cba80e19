"""The lab's notes, checked against what a spectator of the same game sees."""

from collections import Counter
from random import Random

import pytest

from tarsas import match_odds, new_bot, new_game
from tarsas.games import begin
from tarsas.games.goals.lab.even_matches import drill, even_match, straight_ahead
from tarsas.games.goals.lab.tracks import TRACKS
from tarsas.games.goals.rules import events
from tarsas.lab.plan import series_of
from tarsas.lab.playing import play_job
from tarsas.spec.study import Notes
from tests.support.lab import plan_of


def replayed(contest):
    """Each move with its actor, its events, and the spectator's view before it."""
    game = begin(contest.setup)
    for move in contest.play(0).moves():
        actor, view, legal = game.actor, game.view(None), game.legal()
        yield actor, move, legal, view, [event for step in game.steps(move) for event in step]


def test_the_notes_agree_with_the_game():
    tables = series_of(plan_of("goals", players=(3,), parts=("balance",)))
    notes = play_job(tables, 0).notes
    steps = list(replayed(tables[0].contest))
    told = [event for *_, told in steps for event in told]
    views = [view for *_, view, _ in steps]

    def of(kind):
        return [event for event in told if isinstance(event, kind)]

    matches = of(events.MatchSet)
    assert notes.sums["goals", ""] == (len(of(events.Scored)), len(matches))
    assert notes.sums["penalties", ""][0] == sum(it.period == "penalties" for it in of(events.PeriodBegan))
    won = [it.seat == match.dark for match, it in zip(matches, of(events.MatchWon), strict=True)]
    assert notes.sums["challenger", ""] == (sum(won), len(won))
    played = Counter(seat for match in matches for seat in (match.dark, match.light))
    assert notes.sums["two-matches", ""] == (all(played[seat] > 1 for seat in range(3)), 1)
    chosen = {item: total for (measure, item), (total, _) in notes.sums.items() if measure == "field-chosen"}
    assert +Counter(chosen) == Counter(it.kind for it in of(events.Went))
    checks = [sums for (measure, _), sums in notes.sums.items() if measure == "mission-met"]
    assert [*map(sum, zip(*checks, strict=True))] == [
        sum(it.met for it in of(events.MissionChecked)),
        len(of(events.MissionChecked)),
    ]
    assert notes.values["cash", "5"] == [
        it["cash"] for it in next(v for v in views if v["round"] == 5)["players"]
    ]
    assert notes.values["cards-in-use", "speed"] == [
        max(sum(it["speed"] for it in v["players"]) for v in views)
    ]
    assert notes.values["rounds", ""] == [views[-1]["round"]]


def choice(track, game, usual=None):
    return TRACKS[track].choose(game.copy(), lambda game: usual or pytest.fail("the track has its own idea"))


def in_round(number, **club):
    game = new_game("goals", ["Anna", "Béla"], "reference", position={"round": number, "players": [club, {}]})
    while game.state.phase == "entry":
        game.play("skip")
    return game


def test_borrow_everything_takes_the_largest_loan_and_otherwise_plays_as_usual():
    game = in_round(2)
    assert choice("borrow-everything", game) == "borrow 20000"
    game.play("borrow 20000")
    assert choice("borrow-everything", game, "go 6") == "go 6"
    game.play("go 6")
    assert choice("borrow-everything", game) == "borrow 40000"


def test_never_borrow_keeps_away_from_loans_and_the_bank():
    game = in_round(2, cash=0)
    assert choice("never-borrow", game, "go 2") == "go 2"
    for usual in ("borrow 10000", "go 6"):
        assert choice("never-borrow", game, usual) in [f"go {row}" for row in range(1, 6)]
    game.play("go 6")
    assert choice("never-borrow", game, "borrow 40000") == "skip"


def test_bet_everything_backs_itself_with_all_its_cash_even_as_the_underdog():
    game = in_round(2, cash=37000, attack=0, defence=0)
    game.play("go 3")
    game.play("challenge 1")
    assert choice("bet-everything", game) == "bet dark 37000"


def twins(**club):
    return even_match(new_game("goals", ["Anna", "Béla"], "reference").setup, {"stars": []} | club)


def test_twin_clubs_are_alike():
    game = twins(stars=["fw16", "gk1"], attack=4, speed=3)
    dark, light = game.state.clubs
    cards = game.state.edition.stars
    assert [cards[star] for star in dark.stars] == [cards[star] for star in light.stars]
    assert (dark.attack, dark.speed) == (light.attack, light.speed) == (4, 3)
    assert match_odds(twins()) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("side", "moves"), [(0, ["pass d2", "pass e2", "shoot"]), (1, ["pass b2", "pass a2", "shoot"])]
)
def test_straight_ahead_keeps_its_lane_and_its_cards(side, moves):
    game = twins(teamwork=3, speed=3)
    game.play("kickoff c1")
    for move in ["pass c2", *(["roll 1 1", "roll 6 6"] if side else ["roll 6 6", "roll 1 1"])]:
        game.play(move)
    for expected in moves:
        assert (game.actor, straight_ahead(game)) == (side, expected)
        for move in (expected, "roll 6 6", "roll 1 1"):
            game.play(move)


def test_the_drill_counts_the_wins_of_the_side_that_goes_straight():
    notes = Notes()
    drill(
        new_game("goals", ["Anna", "Béla"], "reference").setup, new_bot("random", 1).choose, Random(1), notes
    )
    wins, matches = map(sum, zip(*notes.sums.values(), strict=True))
    assert matches == 12 and wins >= 9
