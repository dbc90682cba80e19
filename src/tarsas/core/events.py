"""What happened, as data. The log, the animation and every language read the same events."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Self


@dataclass(frozen=True)
class Event:
    # Once a secret is out, no undo may go back past it.
    shows_a_secret: ClassVar[bool] = False
    # Money changes hands or a turn ends, so a player may want to confirm the move that leads to it.
    is_weighty: ClassVar[bool] = False
    # A moment that a replay offers to jump to.
    is_highlight: ClassVar[bool] = False

    def befalls(self, seats: Collection[int]) -> bool:
        """Whether it has happened to one of these players, who must learn of it before deciding again."""
        return False

    def seen_by(self, seats: Collection[int]) -> Self:
        """This event as a viewer of these seats may know it. An event that holds a secret overrides this."""
        return self


@dataclass(frozen=True)
class Won(Event):
    """The game is over. Several seats share a win."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Undone(Event):
    """A player took back a decision, and with it all that had followed."""

    seat: int
    chance_too: bool
    # How many of the log's events before this one it voids.
    reach: int = 0
