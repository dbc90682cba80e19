"""What the coach adds to a page: a hint, and the odds of a contest between two seats."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tarsas.core.events import Event
from tarsas.words.shares import out_of


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint for the decision in hand. With no move, it can be asked for or is being worked out."""

    title: str
    move: str = ""
    # The move in words, and what speaks for it.
    what: str = ""
    why: str = ""
    is_coming: bool = False


@dataclass(frozen=True, slots=True)
class Course:
    """How a contest went: the first side's chance after each move, and the highlights among those moves."""

    sides: tuple[int, int]
    chances: tuple[float, ...]
    highlights: tuple[tuple[int, Event], ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """The odds at one step. Within a contest it has the `sides`, and between two the `last` one's course."""

    sides: tuple[int, int] | None = None
    # The first side's, now and after each of the moves that the `mover` may make.
    chance: float | None = None
    mover: int | None = None
    after: Mapping[str, float] = field(default_factory=dict)
    last: Course | None = None

    def of(self, seat: int, chance: float) -> float:
        """One of these chances, as one of the two sides sees it."""
        return chance if self.sides and seat == self.sides[0] else 1 - chance


def percent(chance: float) -> int:
    return out_of(100, chance)
