"""Spots and the lines between them, on a grid of characters."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from rich.text import Text

from tarsas.games.goals.rules.pitch import LineKind

# A spot is its name above both sides' figures. The lowest name is this many lines under the highest.
SPOT_WIDTH, DEPTH = 8, 4
GRASS = "bright_white on color(22)"
# Along the pitch, and across it.
STROKES: dict[LineKind, tuple[str, str]] = {"solid": ("─", "│"), "dotted": ("┄", "┆"), "double": ("═", "║")}
FALLING, RISING, CROSSING = "╲", "╱", "╳"

# A line of the drawing, and a column. That of a spot is its name's middle.
Place = tuple[int, int]


def is_crowded(places: Mapping[str, Place]) -> bool:
    return any(
        abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < SPOT_WIDTH for a, b in combinations(places.values(), 2)
    )


def strokes(a: str, b: str, kind: LineKind, places: Mapping[str, Place]) -> dict[Place, str]:
    """The characters of a line; none if it has no shape that they can draw, or would touch another spot."""
    way = _between(places[a], places[b], kind)
    touches = any(
        0 <= line - top <= 1 and abs(column - middle) <= SPOT_WIDTH // 2
        for line, column in way
        for spot, (top, middle) in places.items()
        if spot not in (a, b)
    )
    return {} if touches else way


def _between(a: Place, b: Place, kind: LineKind) -> dict[Place, str]:
    (top, start), (bottom, end) = sorted((a, b))
    along, across = STROKES[kind]
    if top == bottom:
        return {(top, column): along for column in range(start + 3, end - 2)}
    if start == end:
        return {(line, start): across for line in range(top + 2, bottom)}
    # Only a solid line has slanting characters, and only between neighbours is it plain what they join.
    if kind != "solid" or bottom - top != DEPTH or not SPOT_WIDTH < abs(end - start) <= 2 * SPOT_WIDTH:
        return {}
    lean, stroke = (1, FALLING) if end > start else (-1, RISING)
    return {(top + DEPTH // 2 + step, (start + end) // 2 + lean * step): stroke for step in (-1, 0, 1)}


def drawing(
    spots: Mapping[str, tuple[Text, Text]],
    places: Mapping[str, Place],
    lines: Iterable[Mapping[Place, str]],
    width: int,
) -> Iterator[Text]:
    marks: dict[Place, str] = {}
    for way in lines:
        for place, stroke in way.items():
            marks[place] = CROSSING if {marks.get(place), stroke} == {FALLING, RISING} else stroke
    for line in range(DEPTH + 2):
        grass = "".join(marks.get((line, column), " ") for column in range(width))
        row, column = Text(style=GRASS), 0
        for spot, (top, middle) in sorted(places.items(), key=lambda item: item[1][1]):
            if 0 <= line - top <= 1:
                label = spots[spot][line - top]
                label.truncate(SPOT_WIDTH, overflow="ellipsis")
                start = middle - label.cell_len // 2
                row.append(grass[column:start]).append(label)
                column = start + label.cell_len
        yield row.append(grass[column:])
