"""Expectimax for any number of players, with all the leaves valued in one batch.

A game grows the tree itself, so it can prune, sample, and let one node stand for a long run of moves.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Generic, TypeAlias, TypeVar

P = TypeVar("P")
# A number for each seat; higher is better.
Values = Sequence[float]


@dataclass(slots=True)
class Leaf(Generic[P]):
    position: P
    values: Values = field(default=(), init=False)


@dataclass(slots=True)
class MaxNode(Generic[P]):
    """A seat takes what is best for itself, and of equals the first."""

    seat: int
    moves: Mapping[str, "Subtree[P]"]
    values: Values = field(default=(), init=False)

    def best(self) -> str:
        return max(self.moves, key=lambda move: self.moves[move].values[self.seat])


@dataclass(slots=True)
class Chance(Generic[P]):
    """Each outcome with its weight. The weights need not add up to 1."""

    outcomes: Sequence[tuple[float, "Subtree[P]"]]
    values: Values = field(default=(), init=False)


Subtree: TypeAlias = Leaf[P] | MaxNode[P] | Chance[P]
Evaluate: TypeAlias = Callable[[list[P]], Sequence[Values]]


def solve(root: Subtree[P], evaluate: Evaluate[P]) -> Values:
    """Gives every node its values, and returns the root's."""
    solve_all([root], evaluate)
    return root.values


def solve_all(roots: Sequence[Subtree[P]], evaluate: Evaluate[P]) -> None:
    """A leaf that is reached in several ways is valued once."""
    nodes, leaves = list(roots), {}
    for node in nodes:
        if isinstance(node, Leaf):
            leaves[id(node)] = node
        elif isinstance(node, MaxNode):
            nodes += node.moves.values()
        else:
            nodes += [outcome for _, outcome in node.outcomes]
    positions = [leaf.position for leaf in leaves.values()]
    for leaf, values in zip(leaves.values(), evaluate(positions), strict=True):
        leaf.values = values
    for node in reversed(nodes):
        if isinstance(node, MaxNode):
            node.values = max([move.values for move in node.moves.values()], key=itemgetter(node.seat))
        elif isinstance(node, Chance):
            node.values = _expected(node.outcomes)


def leaves(node: Subtree[P], chance: float = 1.0) -> list[tuple[float, Leaf[P]]]:
    """Where a solved tree may lead with the best moves, and the chance of each."""
    if isinstance(node, Leaf):
        return [(chance, node)]
    if isinstance(node, MaxNode):
        return leaves(node.moves[node.best()], chance)
    total = sum([weight for weight, _ in node.outcomes])
    return [end for weight, outcome in node.outcomes for end in leaves(outcome, chance * weight / total)]


def _expected(outcomes: Sequence[tuple[float, Subtree[P]]]) -> Values:
    total = sum([weight for weight, _ in outcomes])
    parts = [[weight * value for value in node.values] for weight, node in outcomes]
    return [sum(seat) / total for seat in zip(*parts, strict=True)]
