"""The chequered floor, a line for each row."""

from collections.abc import Iterator
from typing import assert_never

from rich.console import RenderableType
from rich.text import Text

from tarsas.art.characters import Listed, pawns, text
from tarsas.games.burger.decisions.moving import IN_REACH
from tarsas.games.burger.rules.board import MARKS, PLAIN, ROWS, START, STOP, TILL
from tarsas.games.burger.rules.view import View
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight

# Of a cell, with its mark. A board too wide for the least is drawn in several parts.
USUAL_WIDTH, LEAST_WIDTH = 6, 5
ROW_LABEL = 2
TILES = ("black on bright_white", "black on color(218)")
STYLES = {START: "black on color(151)", STOP: "black on color(250)", TILL: "black on color(153)"}
SHELVES = ("black on color(230)", "black on color(223)")


def kitchen(sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    floor = words.edition.floor
    cells = {floor.places[name]: (name, _label(name, words)) for name in floor.cells}
    # START and STOP span several cells. Their pawns stand on the last, which has the least to say.
    homes = {floor.cells[name] if floor.cells[name] in floor.exits else name: name for name in floor.cells}
    room = max(sight.width - ROW_LABEL, LEAST_WIDTH)
    columns = range(len(floor.grid[0]))
    for first in columns[:: room // LEAST_WIDTH]:
        part = columns[first : first + room // LEAST_WIDTH]
        wanted = [
            max([USUAL_WIDTH, *(label.cell_len + 1 for at, (_, label) in cells.items() if at[1] == column)])
            for column in part
        ]
        widths = dict(zip(part, _narrowed(wanted, room), strict=True))
        yield text(" " * ROW_LABEL + "".join(f" {n + 1}".ljust(width) for n, width in widths.items()), "dim")
        for row, letter in enumerate(ROWS[: len(floor.grid)]):
            line = text(letter.ljust(ROW_LABEL), "dim")
            for column, width in widths.items():
                found = cells.get((row, column))
                line.append(_cell(sight, *found, homes, width) if found else " " * width)
            yield line
        if key := _lookalikes(words, widths):
            yield Listed(Text(" "), key)


def _lookalikes(words: Lexicon, widths: dict[int, int]) -> list[Text]:
    """The ingredients of these columns whose names are cut too short to tell them from another."""
    floor = words.edition.floor
    names = {field: words.food(kind) for field, kind in floor.ingredients.items()}
    return [
        text(f"{field} ", "dim") + text(name)
        for field, name in names.items()
        if (width := widths.get(floor.places[field][1])) and len(name) >= width
        if any(
            other != name and other.startswith(name[: width - len(IN_REACH + "…")])
            for other in names.values()
        )
    ]


def _label(name: str, words: Lexicon) -> Text:
    cell = words.edition.floor.cells[name]
    match kind := MARKS.get(cell, "ingredient"):
        case "start" | "stop":
            return text(cell)
        case "plain":
            return text("·")
        case "till":
            return text(words.voice.say("Till"))
        case "ingredient":
            return text(words.food(cell))
    assert_never(kind)


def _narrowed(widths: list[int], room: int) -> list[int]:
    """The widest column gives way first, and with it the end of the longest name."""
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    return widths


def _cell(sight: Sight[View], name: str, label: Text, homes: dict[str, str], width: int) -> Text:
    floor = sight.edition.floor
    kind = floor.cells[name]
    in_reach = f"move {kind if kind in floor.exits else name}" in sight.legal
    here = pawns(seat for seat, player in enumerate(sight.view["players"]) if homes[player["at"]] == name)
    if kind == PLAIN:
        label = text(name) if in_reach else Text() if here else label
    elif kind in floor.exits and here:
        label = Text()
    shade = sum(floor.places[name]) % 2
    style = TILES[shade] if kind == PLAIN else STYLES.get(kind, SHELVES[shade])
    # Pawns take the mark's room before they take any of the name.
    mark = IN_REACH if in_reach else " " if not here or len(here) + label.cell_len < width else ""
    cell = Text.assemble(mark, here, label, style=f"bold {style}" if in_reach else style)
    cell.truncate(width, overflow="ellipsis", pad=True)
    return cell
