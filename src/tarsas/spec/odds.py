"""Exact odds, for a game that holds contests between two of its seats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tarsas.core.events import Event
from tarsas.core.game import Game


@dataclass(frozen=True)
class Odds:
    """No function of it reads a secret.

    `sides` and `had_any` take no time. The others may take seconds, so a server calls them in its workers.
    """

    # The two seats of the contest in progress, if there is one. Every chance is that of the first.
    sides: Callable[[Game[Any]], tuple[int, int] | None]
    # Whether any contest has been played to its end.
    had_any: Callable[[Game[Any]], bool]
    # The chance in the contest in progress; None while it cannot be told yet.
    now: Callable[[Game[Any]], float | None]
    # The chance after each legal move, or nothing if this is no decision of the contest itself.
    after: Callable[[Game[Any]], Mapping[str, float]]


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


def without_moves(outlook: Outlook | None) -> Outlook | None:
    """The chance after each move gives the best one away, so at a table it comes only with a hint."""
    return replace(outlook, after={}) if outlook and outlook.after else outlook
