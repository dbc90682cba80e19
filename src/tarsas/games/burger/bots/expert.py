"""The strongest player. It glances at every play, and looks further ahead after those that come close."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tarsas.core.game import Game
from tarsas.games.burger.bots.judge import Judge
from tarsas.games.burger.bots.plays import calls_left, ends, worth_trying
from tarsas.games.burger.rules.state import State


class Pass(NamedTuple):
    """It looks so many turns ahead, after the plays whose score is within the margin of the best."""

    turns: int
    most_plays: int
    margin: float
    # Each further turn costs six times as much, so a board whose `Judge.size` is above this goes without.
    largest_board: int


PASSES = (Pass(1, 5, 0.02, 500), Pass(2, 3, 0.008, 30))
# The margins are for an even game. As it tips, scores draw together, and the margins shrink to this share.
LEAST_MARGIN = 0.15

# What a call is worth in itself, as a score. Without it, players who wait for each other would wait for ever.
IMPATIENCE = 0.0005
# A game is overdue after so many moves a seat for each guest who has gone, and for a few more.
MOVES_A_GUEST, GUESTS_OF_GRACE = 20, 3
# What each overdue move adds to the impatience.
URGENCY = 0.0001


class Play(NamedTuple):
    """A move, the end of the turn that it leads to, and what the mover thinks of that."""

    move: str
    end: State
    score: float = 0.0
    chances: Sequence[float] = ()


def choose(game: Game[State], rng: Random) -> str:
    moves = worth_trying(game.state)
    return moves[0] if len(moves) == 1 else best_plays(game)[0].move


def best_plays(game: Game[State], passes: Sequence[Pass] = PASSES, also: str | None = None) -> list[Play]:
    """Those that stayed in the running, best first and all judged alike. The move `also` always stays."""
    state = game.state
    judge, impatience = Judge(state), _impatience(game)

    def ranked(plays: Sequence[Play], turns: int) -> list[Play]:
        ratings = judge.rate([play.end for play in plays], turns)
        plays = [
            Play(
                play.move,
                play.end,
                rating[state.turn] - impatience * calls_left(play.end),
                rating[len(state.at) :],
            )
            for play, rating in zip(plays, ratings, strict=True)
        ]
        # No lead is worth more than a win in hand.
        return sorted(plays, key=lambda play: (play.end.winners != (state.turn,), -play.score))

    moves = dict.fromkeys([*worth_trying(state), *([also] if also else [])])
    plays = ranked([Play(move, end) for move in moves for end in ends(state, move)], 0)
    for turns, most_plays, margin, largest_board in passes:
        chance = plays[0].chances[state.turn]
        least = plays[0].score - margin * max(LEAST_MARGIN, 4 * chance * (1 - chance))
        close = [play for play in plays[:most_plays] if play.score >= least]
        if also and all(play.move != also for play in close):
            close.append(next(play for play in plays if play.move == also))
        if len({play.move for play in close}) == 1 or judge.size > largest_board:
            break
        plays = ranked(close, turns)
    return plays


def _impatience(game: Game[State]) -> float:
    state = game.state
    gone = len(state.left) + sum(map(len, state.served))
    overdue = game.move_count - MOVES_A_GUEST * len(state.at) * (gone + GUESTS_OF_GRACE)
    return IMPATIENCE + URGENCY * max(0, overdue)
