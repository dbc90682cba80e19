"""One decision of one seat: what it may know, and the means to put a chance of winning on a move."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import TypeVar

from tarsas.core.game import Game
from tarsas.games.goals.bots.expert.evaluation import Evaluation, tuned_network
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.tree import ROUGH_BREADTH, Tree
from tarsas.games.goals.bots.mission import check_is_near, hope
from tarsas.games.goals.rules.secrets import forget
from tarsas.games.goals.rules.state import State
from tarsas.search.expectimax import MaxNode, Subtree, solve

K = TypeVar("K", bound=Hashable)
# Some moves, each with the chance of the seat to move after it. Of equals, the first is played.
Weighed = dict[str, float]

# The ways of dealing the hidden missions that are averaged, and the most that get a tree of their own.
_DRAWS = 12
_MOST_WORLDS = 2
# The cards that stand for a deck.
_BREADTH = 24


class Judge:
    """`asked` are moves to weigh even if the expert would not think of them."""

    def __init__(self, game: Game[State], rng: Random, asked: Sequence[str] = ()) -> None:
        self.game, self.legal, self.seat, self.asked = game, game.legal(), game.state.seat, asked
        draws = [game.state.copy() for _ in range(_DRAWS)]
        for draw in draws:
            forget(draw, self.seat, rng)
        missions = [[club.mission for club in draw.clubs] for draw in draws]
        self.evaluate = Evaluation(tuned_network(), missions, self.seat)
        self._worlds = _worlds(draws)
        self.state = self._worlds[0][1]
        self._seed = rng.getrandbits(64)

    def tree(self, exact: bool = False, rough: bool = False) -> Tree:
        """Every tree samples the same cards, so that their luck cancels when two are compared."""
        breadth = ROUGH_BREADTH if rough else _BREADTH
        return Tree(self.state, Random(self._seed), breadth, dark_chance if exact else None, rough)

    def solved(self, nodes: Mapping[str, Subtree[State]]) -> Weighed:
        solve(MaxNode(self.seat, nodes), self.evaluate)
        return {name: node.values[self.seat] for name, node in nodes.items()}

    def averaged(self, weigh: Callable[[State], Mapping[K, float]]) -> dict[K, float]:
        """Over the likeliest ways in which the rivals' missions may stand. `weigh` must keep to its keys."""
        total, means = sum(weight for weight, _ in self._worlds), dict[K, float]()
        for weight, state in self._worlds:
            for key, chance in weigh(state).items():
                means[key] = means.get(key, 0.0) + weight / total * chance
        return means


def _worlds(draws: Sequence[State]) -> list[tuple[int, State]]:
    """Within one round, draws differ only in which of the clubs near field 6 would pass its check."""
    near = [seat for seat, club in enumerate(draws[0].clubs) if check_is_near(draws[0], club)]
    kinds = [tuple([hope(draw, seat, draw.clubs[seat]) == 1 for seat in near]) for draw in draws]
    return [(count, draws[kinds.index(kind)]) for kind, count in Counter(kinds).most_common(_MOST_WORLDS)]
