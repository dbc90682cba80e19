"""What the turns that are left of a round do to the chances."""

from collections.abc import Callable, Sequence

from tarsas.games.goals.bots.expert.evaluation import Evaluation
from tarsas.games.goals.bots.expert.tree import CHOOSING_A_FIELD, Tree
from tarsas.games.goals.bots.strength import TINY
from tarsas.games.goals.rules.state import State
from tarsas.search.expectimax import Leaf, Subtree, Values, leaves, solve


def with_later_turns(turn: Subtree[State], later: Callable[[State], Values], forks: bool = True) -> Values:
    """A solved turn's chances at the end of the round, given what follows from the start of the next turn.

    What follows the likeliest outcome is taken to follow all, or if it forks, all with the same standings.
    """
    groups: dict[object, list[tuple[float, Leaf[State]]]] = {}
    for weight, leaf in leaves(turn):
        standings = tuple([club.victory for club in leaf.position.clubs])
        groups.setdefault(forks and standings, []).append((weight, leaf))
    parts = []
    for group in groups.values():
        _, likeliest = max(group, key=lambda end: (end[1].position.phase in CHOOSING_A_FIELD, end[0]))
        goes_on = likeliest.position.phase in CHOOSING_A_FIELD
        after = later(likeliest.position) if goes_on else likeliest.values
        parts += [
            [weight * p for p in carried(leaf.values, likeliest.values, after)] for weight, leaf in group
        ]
    return [sum(seat) for seat in zip(*parts, strict=True)]


def rest_of_round(state: State, evaluate: Evaluation, tree: Callable[[], Tree]) -> Values:
    """From the start of a turn, along the likeliest line."""
    solve(turn := tree().fields(state), evaluate)
    return with_later_turns(turn, lambda start: rest_of_round(start, evaluate, tree), forks=False)


def carried(chances: Values, before: Values, after: Values) -> Sequence[float]:
    """These chances, changed in the proportions in which `before` became `after`."""
    odds = [chance * new / max(old, TINY) for chance, old, new in zip(chances, before, after, strict=True)]
    return [part / total for part in odds] if (total := sum(odds)) else chances
