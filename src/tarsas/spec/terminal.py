"""What a game offers `tarsas play`: its board in characters, and the ways to type its moves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from rich.console import RenderableType

from tarsas.core.rules import V
from tarsas.words.voice import Voice


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that those at the keyboard may know of one moment."""

    edition: Any
    voice: Voice
    view: V
    # The seat to move, and its moves.
    seat: int
    legal: Sequence[str]
    # The columns that there are to draw in.
    width: int = 80
    # Whether all is wanted, and not only what this decision needs.
    whole: bool = False


class Terminal(Protocol[V]):
    """A game without one is played from its text form."""

    def board(self, sight: Sight[V]) -> Iterable[RenderableType]:
        """Rich renderables, with all their words made by `art.characters`."""

    def spelt(self, words: Sequence[str], sight: Sight[V]) -> str:
        """Typed words, in lower case, as the rules write that move. It need not be legal."""
