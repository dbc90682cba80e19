"""Kocka Burger in a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from tarsas.games.burger.rules.view import View
from tarsas.games.burger.terminal.kitchen import kitchen
from tarsas.games.burger.terminal.people import queues, staff
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight


class DinerTerminal:
    def board(self, sight: Sight[View]) -> Iterator[RenderableType]:
        words = Lexicon(sight.edition, sight.voice)
        yield from kitchen(sight, words)
        yield from queues(sight, words)
        yield from staff(sight, words)

    def spelt(self, words: Sequence[str], sight: Sight[View]) -> str:
        floor = sight.edition.floor
        match words:
            case ["move", field]:
                return f"move {field.upper()}"
            case [field] if field.upper() in floor.cells or field == "start":
                return f"move {field.upper()}"
            case ["trade", first, second, taken]:
                return " ".join(["trade", *sorted((first, second)), taken])
        return " ".join(words)
