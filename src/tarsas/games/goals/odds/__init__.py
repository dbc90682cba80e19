"""The exact odds of a match, with both sides playing perfectly for that match alone."""

from typing import Any

from tarsas.core.game import Game
from tarsas.games.goals.odds.duels import odds_now
from tarsas.games.goals.odds.fixture import Fixture, cards_of
from tarsas.games.goals.odds.penalties import shootout_odds
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.pitch import DARK, LIGHT
from tarsas.games.goals.rules.referee import judge_duel
from tarsas.games.goals.rules.state import State

# The decisions between the kick-off and the whistle.
IN_PLAY = ("kickoff", "step", "reroll", "penalty")
# Dice that no level or star can make up for.
_UNBEATABLE = (10**6, 10**6)


def match_odds(game: Game[Any]) -> float | None:
    """The exact chance that dark wins the Goals'n'money match in progress.

    It is None before the end of the line-ups, after the result, and in any other game.
    """
    if not isinstance(game, Game):
        raise TypeError(f"match_odds takes a game from new_game, not {type(game).__name__}.")
    state = game.state
    if isinstance(state, State) and state.match and state.match.players:
        return dark_wins(state)
    return None


def odds_after(game: Game[State]) -> dict[str, float]:
    """Dark's chance after each legal move, if the decision is one of play on the pitch."""
    state = game.state
    if state.phase not in IN_PLAY:
        return {}
    # Solved from here, one solution serves every move.
    dark_wins(state)
    return {move: dark_wins(after(state, move)) for move in game.legal()}


def dark_wins(state: State) -> float:
    """From the end of the line-ups on."""
    match, pitch = state.playing, state.edition.pitch
    if match.winner is not None:
        return float(match.winner == DARK)
    if state.phase in ("roll", "reroll"):
        return _in_a_duel(state)
    clubs = [state.clubs[seat] for seat in match.seats]
    fixture = Fixture(match.players, (clubs[DARK].attack, clubs[LIGHT].attack))
    if state.phase == "penalty":
        return shootout_odds(pitch, fixture, match.kicks, match.kicked)
    # Only this loads NumPy.
    from tarsas.games.goals.odds.solution import solution

    cards, lead = cards_of(clubs), match.score[DARK] - match.score[LIGHT]
    balls = (match.ball,) if state.phase == "step" and match.ball else pitch.centre
    solved = solution(pitch, fixture, match.step, cards)
    return solved.dark_wins(match.step, cards, lead, match.holder, balls)


def _in_a_duel(state: State) -> float:
    match = state.playing
    won, lost = (dark_wins(after_duel(state, side)) for side in (match.striker, 1 - match.striker))
    to_win = won >= lost if match.striker == DARK else won <= lost
    return lost + (won - lost) * odds_now(match, state.phase == "roll", to_win)


def after_duel(state: State, winner: int) -> State:
    later = state.copy()
    match = later.playing
    match.dice[winner], match.dice[1 - winner] = _UNBEATABLE, (1, 1)
    judge_duel(later, match)
    return later
