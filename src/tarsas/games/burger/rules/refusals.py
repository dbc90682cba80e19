"""The reasons for which a move of Kocka Burger is refused."""

from dataclasses import dataclass

from tarsas.core.errors import Refusal


@dataclass(frozen=True)
class WrongPhase(Refusal):
    """The move belongs to another part of the turn."""

    seat: int
    phase: str


@dataclass(frozen=True)
class NoSuchRoll(Refusal):
    roll: int


@dataclass(frozen=True)
class NotInDeck(Refusal):
    guest: str


@dataclass(frozen=True)
class NoSuchField(Refusal):
    field: str


@dataclass(frozen=True)
class PartOfStart(Refusal):
    """A cell of the grid that is no field by itself."""

    cell: str


@dataclass(frozen=True)
class StopIsClosed(Refusal):
    pass


@dataclass(frozen=True)
class AlreadyThere(Refusal):
    field: str


@dataclass(frozen=True)
class IngredientToIngredient(Refusal):
    origin: str
    field: str


@dataclass(frozen=True)
class TooFar(Refusal):
    field: str
    steps: int
    roll: int
    # Whether it is the way round other pawns that makes it too far.
    detour: bool


@dataclass(frozen=True)
class WrongColour(Refusal):
    """An odd roll for an even distance, or the other way round."""

    field: str
    steps: int
    roll: int


@dataclass(frozen=True)
class NoWayThrough(Refusal):
    field: str
    # Whether it is pawns that are in the way, rather than tills.
    pawns: bool = True


@dataclass(frozen=True)
class NobodyAtCounter(Refusal):
    till: str


@dataclass(frozen=True)
class OrderIncomplete(Refusal):
    till: str
    missing: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class CallFromPlainOnly(Refusal):
    at: str


@dataclass(frozen=True)
class NoQueue(Refusal):
    column: int


@dataclass(frozen=True)
class EmptyQueue(Refusal):
    column: int


@dataclass(frozen=True)
class MustMove(Refusal):
    pass


@dataclass(frozen=True)
class TradeOnStartOnly(Refusal):
    pass


@dataclass(frozen=True)
class NoSuchIngredient(Refusal):
    kind: str


@dataclass(frozen=True)
class NotHeld(Refusal):
    seat: int
    kind: str
    count: int


@dataclass(frozen=True)
class NotAlphabetical(Refusal):
    instead: str


@dataclass(frozen=True)
class NoRivalHere(Refusal):
    number: int
    field: str
