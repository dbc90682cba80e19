"""A menu on the screen: a line for each choice, or several columns of those that are a word or two."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tarsas.art.characters import pawn, text
from tarsas.core.moves import Amounts
from tarsas.core.rules import View
from tarsas.spec.decision import Choice
from tarsas.spec.terminal import Sight
from tarsas.terminal.menu import Menu

# The longest title that shares its line, if it has no detail.
SHORT = 16
NOT_NOW = "×"

Numbered = Sequence[tuple[int, Choice]]


def listing(menu: Menu, sight: Sight[View]) -> Iterator[RenderableType]:
    yield Text.assemble("\n", pawn(sight.seat), " ", text(menu.prompt, "bold"))
    if menu.note:
        yield text(menu.note)
    for short, choices in groupby(enumerate(menu.choices, 1), key=lambda it: _is_short(it[1])):
        run = list(choices)
        yield _in_columns(run, sight) if short and len(run) > 3 else _in_lines(run, sight)
    if isinstance(legal := sight.legal, Amounts) and len(legal.sums) > 1:
        voice = sight.voice
        ways = voice.one_of(f"“{verb} {legal.sums[0]}”" for verb in legal.verbs)
        least, most = voice.number(legal.sums[0]), voice.number(legal.sums[-1])
        sums = voice.say(
            "Or type a sum from {least} to {most}, as in {move}.", least=least, most=most, move=ways
        )
        yield text(voice.in_own_quotes(sums), "dim")


def _detail(choice: Choice) -> str:
    return "; ".join(
        filter(None, [choice.terms, "" if choice.title.endswith(choice.detail) else choice.detail])
    )


def _is_short(choice: Choice) -> bool:
    return not _detail(choice) and len(choice.title) <= SHORT


def _parts(number: int, choice: Choice, sight: Sight[View]) -> tuple[Text, Text]:
    """The number, and the words."""
    possible = choice.move is None or choice.move in sight.legal
    words = text(choice.title, "" if possible else "dim")
    if detail := _detail(choice):
        words += text(f" – {detail}", "dim")
    return text(f"{number:>3}", "bold cyan") if possible else text(f"{NOT_NOW:>3}", "dim"), words


def _in_lines(choices: Numbered, sight: Sight[View]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for number, choice in choices:
        table.add_row(*_parts(number, choice, sight))
    return table


def _in_columns(choices: Numbered, sight: Sight[View]) -> Text:
    cells = [Text(" ").join(_parts(number, choice, sight)) for number, choice in choices]
    width = max(cell.cell_len for cell in cells) + 1
    for cell in cells:
        cell.align("left", width)
    across = max(1, sight.width // width)
    return Text("\n").join(
        Text().join(cells[first : first + across]) for first in range(0, len(cells), across)
    )
