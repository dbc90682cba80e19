"""`match_odds` beside the engine itself. The conformance cases hold its exact figures."""

from random import Random
from statistics import fmean

import pytest

import tarsas
from tarsas.games.goals.odds import odds_after, solution
from tests.support.football import at_kickoff, at_lineup, at_penalties, kicks, phase, skip_all, win

DARK = {"stars": ["fw9", "df9", "gk1"], "teamwork": 2, "speed": 1, "attack": 1}
LIGHT = {"stars": ["fw1", "gk3"], "teamwork": 1, "speed": 2, "defence": 3}
LINEUP = ("place fw9 e1", "place fw1 a2", "place df9 a2", "place gk3 light-goal", "place gk1 dark-goal")
SHORT = {"pitch.golden_goal_steps": 2, "pitch.sudden_death_pairs": 1}


def after(game, move):
    later = game.copy()
    later.play(move)
    return later


def odds_or_result(game):
    """Anna, who plays dark, steps up the victory track or is asked about her goal cards if she has won."""
    odds = tarsas.match_odds(game)
    won = game.view(None)["players"][0]["victory"] > 0 or (phase(game) == "redeem" and game.actor == 0)
    return float(won) if odds is None else odds


def test_there_are_odds_from_the_end_of_the_lineups_to_the_result():
    game = at_lineup(DARK, LIGHT)
    assert tarsas.match_odds(game) is None
    assert phase(skip_all(game, "lineup")) == "bet"
    assert 0 < tarsas.match_odds(game) < 1
    assert tarsas.match_odds(win(at_kickoff({}))) is None
    assert tarsas.match_odds(tarsas.new_game("burger", ["Anna", "Béla"])) is None
    with pytest.raises(TypeError, match="not dict"):
        tarsas.match_odds(game.view(None))


@pytest.mark.parametrize("start", [at_kickoff, at_penalties])
def test_the_odds_are_the_mean_of_the_rolls_and_the_best_of_the_choices(start, full):
    checked = set()
    for seed in range(12 if full else 1):
        game, rng = start(DARK, LIGHT, lineup=LINEUP, changes=SHORT), Random(seed)
        while (odds := tarsas.match_odds(game)) is not None:
            later = [odds_or_result(after(game, move)) for move in game.legal()]
            if phase(game) == "penalty":
                assert any(odds == pytest.approx(it, abs=1e-9) for it in later)
            else:
                assert odds == pytest.approx({"chance": fmean, 0: max, 1: min}[game.actor](later), abs=1e-9)
            checked.add(phase(game))
            game.play(rng.choice(game.legal()))
    assert checked >= {"roll", "reroll", "step" if start is at_kickoff else "penalty"}


def test_perfect_players_win_as_often_as_the_odds_say(full):
    start, rng = at_kickoff(DARK, LIGHT, lineup=LINEUP), Random(1)
    odds, matches, wins = tarsas.match_odds(start), 4000 if full else 150, 0
    for _ in range(matches):
        game = start.copy()
        while game.state.match:
            if game.actor == "chance":
                game.play(rng.choice(game.legal()))
            else:
                later = odds_after(game)
                game.play((min if game.actor else max)(later, key=later.get))
        wins += odds_or_result(game)
    assert 0.1 < odds < 0.9
    assert wins / matches == pytest.approx(odds, abs=3 * (odds * (1 - odds) / matches) ** 0.5)


def test_a_shootout_that_cannot_be_caught_up_is_won():
    assert tarsas.match_odds(kicks(at_penalties({}), "xxx -")) == pytest.approx(1)


def test_cards_beyond_the_steps_of_a_match_change_nothing():
    def odds(cards):
        stock = {"teamwork": cards, "speed": cards}
        return tarsas.match_odds(at_kickoff(stock | {"attack": 3}, stock))

    assert odds(30) == odds(10**6) != odds(1)


@pytest.mark.full
def test_a_very_long_match_with_many_cards_is_solved_in_bounded_memory():
    stock = {"teamwork": 40, "speed": 35}
    game = at_kickoff(stock | {"attack": 3}, stock, changes={"pitch.golden_goal_steps": 200})
    assert 0.5 < tarsas.match_odds(game) < 1
    assert sum(kept.size for kept in solution._kept) <= solution.MOST_KEPT


def test_the_rest_of_a_match_is_not_solved_again():
    game, rng = at_kickoff(DARK, LIGHT, lineup=LINEUP), Random(3)
    tarsas.match_odds(game)
    solved = set(solution._kept)
    while tarsas.match_odds(game) is not None:
        game.play(rng.choice(game.legal()))
    assert set(solution._kept) == solved
