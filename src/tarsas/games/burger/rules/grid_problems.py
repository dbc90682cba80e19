"""What a kitchen's grid must satisfy."""

from collections import Counter
from collections.abc import Iterator

from tarsas.core.errors import Phrase, quoted
from tarsas.core.models import is_word
from tarsas.core.problems import at
from tarsas.games.burger.rules.board import (
    NO_FIELD,
    PLAIN,
    ROWS,
    START,
    STOP,
    TILL,
    Board,
    Grid,
    is_ingredient,
)

MOST_COLUMNS = 30
MOST_INGREDIENTS = 40
GRID = "board.grid"


def grid_problems(grid: Grid, start_exit: str, stop_exit: str) -> Iterator[str]:
    if not 1 <= len(grid) <= len(ROWS):
        cause = Phrase("it has {count} rows", count=len(grid))
        yield at(GRID, cause, Phrase("it needs 1 to 6, since the queues begin at G"))
        return
    if any(len(row) > MOST_COLUMNS for row in grid):
        yield at(
            GRID, Phrase("it has more than {most} columns", most=MOST_COLUMNS), Phrase("make it narrower")
        )
        return
    cells = {f"{ROWS[r]}{c + 1}": cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    yield from _cell_problems(cells)
    # Only a rectangle with both its exits makes a floor to walk on.
    if unwalkable := [*_shape_problems(grid), *_exit_problems(cells, start_exit, stop_exit)]:
        yield from unwalkable
        return
    floor = Board(grid, start_exit, stop_exit)
    reachable = floor.reachable()
    if cut_off := [field for field in floor.fields if field != STOP and field not in reachable]:
        cause = Phrase("no pawn can reach {fields}", fields=", ".join(cut_off))
        yield at(GRID, cause, Phrase("lay plain fields that lead there"), ROWS.index(cut_off[0][0]))


def traps(floor: Board) -> Iterator[str]:
    """A till is entered only to serve, so a pawn behind one could be shut in, with nothing but rolls left."""
    free = floor.bits(floor.plain) | floor.bit[START]
    unsure = [field for field in floor.fields if field != STOP and not floor.bit[field] & free]
    ends = {field: floor.ends_of_any_roll(field) for field in unsure}
    while leading_out := [field for field in unsure if ends[field] & free]:
        unsure = [field for field in unsure if field not in leading_out]
        free |= floor.bits(set(leading_out) - set(floor.tills))
    if unsure:
        cause = Phrase("a pawn on {fields} could be shut in for good", fields=", ".join(unsure))
        yield at(GRID, cause, Phrase("give it a way back that crosses no till"), ROWS.index(unsure[0][0]))


def _shape_problems(grid: Grid) -> Iterator[str]:
    usual = Counter(map(len, grid)).most_common(1)[0][0]
    model = ROWS[[len(row) for row in grid].index(usual)]
    for number, row in enumerate(grid):
        if len(row) != usual:
            cause = Phrase(
                "row {row} has {count} cells, but row {other} has {usual}",
                row=ROWS[number],
                count=len(row),
                other=model,
                usual=usual,
            )
            yield at(GRID, cause, Phrase("write “-” where there is no field, and no space in a name"), number)


def _cell_problems(cells: dict[str, str]) -> Iterator[str]:
    for mark in (START, STOP, TILL):
        if mark not in cells.values():
            yield at(GRID, Phrase("it has no {mark}", mark=mark), Phrase("write it in a cell"))
    for name, cell in cells.items():
        if cell not in (PLAIN, NO_FIELD) and not is_word(cell):
            cause = Phrase("{cell} on {field} is no ingredient's name", cell=quoted(cell), field=name)
            hint = Phrase("write a word, “.” for a plain field or “-” for none")
            yield at(GRID, cause, hint, ROWS.index(name[0]))
    for column, tills in Counter(name[1:] for name, cell in cells.items() if cell == TILL).items():
        if tills > 1:
            cause = Phrase("column {column} has {count} tills", column=column, count=tills)
            yield at(GRID, cause, Phrase("keep one, since its queue stands below it"))
    if len(set(filter(is_ingredient, cells.values()))) > MOST_INGREDIENTS:
        cause = Phrase("it has more than {most} kinds of ingredient", most=MOST_INGREDIENTS)
        yield at(GRID, cause, Phrase("use some on several fields"))


def _exit_problems(cells: dict[str, str], start_exit: str, stop_exit: str) -> Iterator[str]:
    plain = [name for name, cell in cells.items() if cell == PLAIN]
    for key, way_out, mark in (("start_exit", start_exit, START), ("stop_exit", stop_exit, STOP)):
        if way_out not in plain:
            sign = next((name for name, cell in cells.items() if cell == mark), "A1")
            nearest = min(plain, key=lambda field: _steps(field, sign), default=None)
            hint = (
                Phrase("try {field}", field=quoted(nearest)) if nearest else Phrase("put a “.” in the grid")
            )
            yield at(f"board.{key}", Phrase("{field} is not a plain field", field=quoted(way_out)), hint)


def _steps(a: str, b: str) -> int:
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))
