"""The shape of a game's rules: a state machine on small, plain state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Generic, Literal, Protocol, Self

from typing_extensions import TypeVar

from tarsas.core.editions import Edition
from tarsas.core.errors import Refusal
from tarsas.core.events import Event
from tarsas.core.models import Model

CHANCE: Final = "chance"
Actor = int | Literal["chance"] | None
# What one viewer may know, as JSON data. A game describes its own with a TypedDict, which `V` stands for.
View = dict[str, Any]
V = TypeVar("V", bound=Mapping[str, object], default=View)
Tell = Callable[[Event], None]


class State(Protocol):
    actor: Actor
    phase: str
    winners: tuple[int, ...]
    # Set only while someone listens, so that a search pays nothing for events.
    tell: Tell | None

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Phase(Generic[S]):
    """One kind of decision. `moves` is immutable, and `play` is only ever given one of them."""

    moves: Callable[[S], Sequence[str]]
    play: Callable[[S, str], None]


def no_moves(state: State) -> Sequence[str]:
    return ()


def _play_nothing(state: State, move: str) -> None:
    raise AssertionError("a finished game has no legal move")


OVER: Phase[Any] = Phase(no_moves, _play_nothing)


@dataclass(frozen=True)
class Rules(Generic[S]):
    game: str
    # Forced moves are not stored, so any change to what is legal needs a new revision,
    # and the old one goes to `GameSpec.earlier_rules`.
    revision: int
    players: range
    edition: type[Edition]
    options: type[Model]
    # (edition, names, options, position or None) -> the first state
    start: Callable[[Any, tuple[str, ...], Any, object], S]
    phases: Mapping[str, Phase[S]]
    # What these seats together may know, as plain JSON data.
    view: Callable[[S, Collection[int]], Mapping[str, object]]
    # The reason against a move that is not listed.
    why_not: Callable[[S, str], Refusal]
    # Why the one move left is the only one, if that is worth telling.
    no_choice: Callable[[S], Event | None]
    # What each seat is ranked by, were the game to end now; higher is better.
    scores: Callable[[S], Sequence[tuple[int, ...]]]
    # How likely one of chance's moves is, beside the others. Without it they are all alike.
    weight: Callable[[S, str], int] | None = None
    # Draws afresh whatever this seat cannot see. Without it the game has no secrets.
    forget: Callable[[S, int, Random], None] | None = None
