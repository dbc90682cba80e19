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
NO_BREAK = "\N{NO-BREAK SPACE}"
# Rich would break a sum at a no-break space, so this unprintable letter stands in until the lines are made.
GLUE = "\ue000"


def text(words: str, style: str = "") -> Text:
    """Words as they are: never markup, never an escape sequence."""
    return Text.assemble((printable(words.replace(SOFT_HYPHEN, "")).replace(NO_BREAK, GLUE), style))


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
        width = options.max_width
        indent = min(self.heading.cell_len, width // 4) + 1
        # A comma stays at the end of its line. Any other mark only parts items on one line.
        comma = "," if self.between.startswith(",") else ""
        *lines, line = self.heading.wrap(console, width)
        for number, item in enumerate(self.items):
            gap = self.between.removeprefix(comma) if number else " "
            ended = item + text(comma if number + 1 < len(self.items) else "")
            if line.cell_len + len(gap) + ended.cell_len <= width:
                line = Text.assemble(line, (gap, "dim"), ended)
            else:
                below = [Text(" " * indent) + part for part in ended.wrap(console, max(width - indent, 1))]
                lines += [line, *below]
                line = lines.pop()
        yield from (*lines, line)
