"""A game in numbers, for programs that learn or search: its moves as a fixed list, and a view as a vector."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from tarsas.core.game import Setup
from tarsas.core.rules import V

# A named part of an observation. Its numbers are from 0 to 1, and the set-up alone decides how many they are.
Segment = tuple[str, list[float]]


@dataclass(frozen=True)
class Encoding(Generic[V]):
    # Every move that a seat can be asked for, but those of `Amounts`. Repeats do not count.
    choices: Callable[[Setup[Any]], Iterable[str]]
    # Every move of chance.
    draws: Callable[[Setup[Any]], Iterable[str]]
    # It gets one seat's view and not the game, so it cannot tell a secret.
    observe: Callable[[Setup[Any], V], Iterable[Segment]]
    # The verbs of `Amounts`, which take a sum with no ceiling.
    summed: tuple[str, ...] = ()
    # The draws that open the game and deal its secrets, read from a view that shows them all.
    secret_deal: Callable[[V], Sequence[str]] | None = None


def one_hot(value: object, values: Iterable[object]) -> list[float]:
    """All zeros for a value that is none of them."""
    return [float(value == other) for other in values]


def among(chosen: Iterable[object], values: Iterable[object]) -> list[float]:
    members = set(chosen)
    return [float(value in members) for value in values]


def squashed(number: int, half: int) -> float:
    """A number with no ceiling, brought below 1. `half` becomes 0.5."""
    return number / (number + max(1, half))
