"""What the expert thinks of a position, for hints and reviews."""

from collections.abc import Sequence
from random import Random

from tarsas.core.game import Game
from tarsas.games.burger.bots.expert import best_plays
from tarsas.games.burger.bots.judge import Judge
from tarsas.games.burger.bots.reasons import reason
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn
from tarsas.spec.coach import Coach


def chances(game: Game[State]) -> list[float]:
    """Within a turn, the mover is taken to finish it in the way that looks best at a glance."""
    state, seats = game.state, range(len(game.state.at))
    rated: Sequence[float]
    if state.actor is None:
        rated = [seat in state.winners for seat in seats]
    elif state.phase == "deal":
        rated = [1] * len(seats)
    elif isinstance(state.actor, int):
        rated = best_plays(game, passes=())[0].chances
    else:
        if state.phase == "refill":
            end_turn(state := state.copy())
        rated = Judge(state).rate([state])[0][len(seats) :]
    return [chance / sum(rated) for chance in rated]


def weigh(game: Game[State], move: str, rng: Random) -> dict[str, float]:
    """The expert's own move and this one. The search is the same, so a review never faults a hint."""
    plays = best_plays(game, also=move)
    made = next(play for play in plays if play.move == move)
    return {play.move: play.chances[game.state.turn] for play in (plays[0], made)}


COACH = Coach(chances, weigh, reason)
