"""What all games share in drawing for a terminal: safe text, the pawns, and lists that wrap."""

from collections.abc import Iterable, Iterator

from rich.console import Console, ConsoleOptions
from rich.text import Text

from tarsas.core.errors import printable

# The shapes and colours of `palette.COLOURS`, as near as a terminal's own sixteen come.
PAWNS = (
    ("●", "bright_white on red"),
    ("■", "bright_white on blue"),
    ("★", "black on bright_yellow"),
    ("▲", "black on green"),
    ("◆", "bright_white on magenta"),
    ("✚", "black on cyan"),
)
SOFT_HYPHEN = "\N{SOFT HYPHEN}"


def text(words: str, style: str = "") -> Text:
    """Words as they are: never markup, never an escape sequence."""
    return Text.assemble((printable(words.replace(SOFT_HYPHEN, "")), style))


def pawn(seat: int) -> Text:
    return text(*PAWNS[seat % len(PAWNS)])


def pawns(seats: Iterable[int]) -> Text:
    return Text().join(map(pawn, seats))


def player(seat: int, name: str) -> Text:
    return Text.assemble(pawn(seat), " ", text(name, "bold"))


class Listed:
    """A heading and its items, on as few lines as they fit, with no item broken that need not be."""

    def __init__(self, heading: Text, items: Iterable[Text], between: str = " · ") -> None:
        self.heading, self.items, self.between = heading, list(items), between

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        line, gap = self.heading.copy(), " "
        indent = min(self.heading.cell_len, options.max_width // 4)
        for item in self.items:
            if line.cell_len > indent and line.cell_len + len(gap) + item.cell_len > options.max_width:
                yield line
                line, gap = Text(" " * indent), " "
            line.append(gap, "dim").append(item)
            gap = self.between
        yield line
