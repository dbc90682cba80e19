"""The terminal of a game that brings none: its text form."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from tarsas.art.characters import text
from tarsas.core.rules import View
from tarsas.spec import GameSpec
from tarsas.spec.terminal import Sight, Terminal
from tarsas.words.narrator import Narrator


class PlainTerminal:
    def __init__(self, narrator: Narrator[View]) -> None:
        self._narrator = narrator

    def board(self, sight: Sight[View]) -> Iterator[RenderableType]:
        for section in self._narrator.describe(sight.view):
            yield text(section.title, "bold")
            yield from (text(f"  {line}") for line in section.lines)

    def spelt(self, words: Sequence[str], sight: Sight[View]) -> str:
        return " ".join(words)


def terminal_of(spec: GameSpec, narrator: Narrator[View]) -> Terminal[View]:
    return spec.terminal() or PlainTerminal(narrator)
