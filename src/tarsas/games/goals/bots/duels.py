"""The choices that follow from one duel's odds alone: rerolls and penalty takers."""

from tarsas.core.game import Game
from tarsas.core.moves import word_of
from tarsas.games.goals.odds.duels import duel_odds, odds_now
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.penalties import kicker
from tarsas.games.goals.rules.pitch import GOALS
from tarsas.games.goals.rules.state import State

# Keeps a rounding error from throwing away a sure thing.
ROUNDING = 1e-9


def reroll_gain(match: Match) -> float:
    """What a reroll adds to the chance of winning the duel, for the side that may make it."""
    keeping, rolling = match.copy(), match.copy()
    keeping.rerolls[match.side] = 0
    rolling.rerolls[match.side] -= 1
    gain = odds_now(rolling, rolling=True) - odds_now(keeping, rolling=False)
    return gain if match.side == match.striker else -gain


def reroll_by_odds(game: Game[State]) -> str:
    """A striker who is narrowly ahead may reroll too, since the other side has the last word."""
    return "reroll" if reroll_gain(game.state.playing) > ROUNDING else "keep"


def surest_kicker(game: Game[State]) -> str:
    state, match = game.state, game.state.playing
    other = 1 - match.holder
    keeper = match.players[other][GOALS[other]]
    return max(
        game.legal(), key=lambda move: duel_odds("penalty", kicker(state, state.seat, word_of(move)), keeper)
    )
