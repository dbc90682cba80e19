"""What a game offers `tarsas play`: its board in characters, and its moves as a numbered list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from tarsas.core.rules import View

if TYPE_CHECKING:
    from rich.console import RenderableType

    from tarsas.words.voice import Voice


@dataclass(frozen=True)
class Sight:
    """All that those at the keyboard may know of one moment."""

    edition: Any
    voice: "Voice"
    view: View
    # The seat to move, and its moves.
    seat: int
    legal: Sequence[str]
    # The columns that there are to draw in.
    width: int = 80
    # Whether all is wanted, and not only what this decision needs.
    whole: bool = False
    # Half a decision, such as the star that is to be placed.
    draft: str = ""


@dataclass(frozen=True)
class Choice:
    """It carries a move, a draft for which the menu is made afresh, or standing orders like `bets=skip`."""

    title: str
    move: str | None = None
    detail: str = ""
    draft: str | None = None
    order: str | None = None


@dataclass(frozen=True)
class Menu:
    """It need not hold every legal move. One that is not legal keeps its number, and is crossed out."""

    prompt: str
    note: str
    choices: Sequence[Choice]


class Terminal(Protocol):
    """A game without one is played from its text form."""

    def board(self, sight: Sight) -> Iterable["RenderableType"]:
        """Rich renderables, with all their words made by `art.characters`."""

    def menu(self, sight: Sight) -> Menu: ...

    def spelt(self, words: Sequence[str], sight: Sight) -> str:
        """Typed words, in lower case, as the rules write that move. It need not be legal."""
