"""The expert's judgement, for hints and reviews."""

from collections.abc import Mapping, Sequence
from random import Random

from tarsas.core.game import Game
from tarsas.games.goals.bots import expert
from tarsas.games.goals.bots.expert.evaluation import Evaluation, tuned_network
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.tree import Tree
from tarsas.games.goals.bots.reasons import reason
from tarsas.games.goals.rules.state import State
from tarsas.search.expectimax import solve
from tarsas.spec.coach import Coach

# Enough to hold the whole of a usual deck, so that a draw's outcomes average to the chances before it.
_BREADTH = 48


def chances(game: Game[State]) -> Sequence[float]:
    state = game.state
    if state.phase == "mission":
        return [1 / len(state.clubs)] * len(state.clubs)
    turn = Tree(state, Random(0), _BREADTH, dark_chance).rest(state.copy())
    return solve(turn, Evaluation(tuned_network(), [[club.mission for club in state.clubs]]))


def weigh(game: Game[State], move: str, rng: Random) -> Mapping[str, float]:
    return {tried: min(1.0, max(0.0, chance)) for tried, chance in expert.weigh(game, rng, [move]).items()}


COACH = Coach(chances, weigh, reason)
