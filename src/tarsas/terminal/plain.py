"""The terminal of a game that brings none: its text form, and its moves as they are written."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from tarsas.art.characters import text
from tarsas.core.moves import Amounts
from tarsas.spec import GameSpec
from tarsas.spec.terminal import Choice, Menu, Sight, Terminal
from tarsas.words.narrator import Narrator

MOST_LISTED = 60


class PlainTerminal:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator

    def board(self, sight: Sight) -> Iterator[RenderableType]:
        for section in self._narrator.describe(sight.view):
            yield text(section.title, "bold")
            yield from (text(f"  {line}") for line in section.lines)

    def menu(self, sight: Sight) -> Menu:
        legal, say = sight.legal, sight.voice.say
        if isinstance(legal, Amounts):
            legal = [*(f"{verb} {legal.sums[0]}" for verb in legal.verbs), *legal.others]
        note = say("There are more moves than these: type any.") if len(legal) > MOST_LISTED else ""
        choices = [Choice(move, move) for move in legal[:MOST_LISTED]]
        return Menu(say("{name}, your move", name=sight.voice.names[sight.seat]), note, choices)

    def spelt(self, words: Sequence[str], sight: Sight) -> str:
        return " ".join(words)


def terminal_of(spec: GameSpec, narrator: Narrator) -> Terminal:
    return spec.terminal() or PlainTerminal(narrator)
