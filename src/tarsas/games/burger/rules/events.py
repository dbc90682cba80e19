"""What can happen in Kocka Burger. Nothing here is secret (rule 6)."""

from collections.abc import Collection
from dataclasses import dataclass

from tarsas.core.events import Event


@dataclass(frozen=True)
class Dealt(Event):
    guest: str
    place: str


@dataclass(frozen=True)
class Traded(Event):
    seat: int
    given: tuple[str, str]
    taken: str


@dataclass(frozen=True)
class KeptCards(Event):
    """The player trades no more."""

    seat: int


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    roll: int


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    path: tuple[str, ...]
    # The card taken there, if it is an ingredient field.
    taken: str | None


@dataclass(frozen=True)
class Served(Event):
    is_highlight = True

    seat: int
    guest: str
    price: int


@dataclass(frozen=True)
class SentToStop(Event):
    seat: int
    rival: int

    def befalls(self, seats: Collection[int]) -> bool:
        return self.rival in seats and self.seat not in seats


@dataclass(frozen=True)
class Stole(Event):
    seat: int
    rival: int
    kind: str

    def befalls(self, seats: Collection[int]) -> bool:
        return self.rival in seats and self.seat not in seats


@dataclass(frozen=True)
class Spared(Event):
    """The player met a rival and did nothing."""

    seat: int


@dataclass(frozen=True)
class Called(Event):
    seat: int
    guest: str
    column: int
    # The guest's new row, or None for one who walked out.
    row: str | None


@dataclass(frozen=True)
class HeldOnStop(Event):
    seat: int
    roll: int

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


@dataclass(frozen=True)
class Blocked(Event):
    """The roll leads nowhere. `blockers` are the rivals in the way, with their fields."""

    seat: int
    roll: int
    at: str
    blockers: tuple[tuple[int, str], ...]

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


@dataclass(frozen=True)
class OnlyMove(Event):
    """The roll leads to one field, or (with no field) to none, which leaves one queue to call."""

    seat: int
    roll: int
    at: str
    field: str | None
