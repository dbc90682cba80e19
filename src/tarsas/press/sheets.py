"""Laying parts out on sheets of paper. Every length is in millimetres, from a sheet's top left corner."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from markupsafe import Markup

from tarsas.core.errors import BadInput
from tarsas.press.order import Paper
from tarsas.spec.kit import Part

# The margins hold the cut marks, and above and below also a heading and the foot.
SIDE, TOP = 10, 13
# Between two blocks of pieces on one sheet.
GAP = 13
# The strip of a tile that goes under its neighbour.
FLAP = 8
MOST_SHEETS = 500


@dataclass(frozen=True)
class Block:
    """Pieces of one part, edge to edge so that one cut serves two. None is an empty place."""

    part: Part
    x: float
    y: float
    rows: Sequence[Sequence[Markup | None]]


class Span(NamedTuple):
    start: float
    length: float


@dataclass(frozen=True)
class Tile:
    """One sheet's share of a piece that is too large for it."""

    part: Part
    art: Markup
    column: int
    row: int
    columns: Sequence[Span]
    rows: Sequence[Span]


@dataclass
class Sheet:
    """One side of a sheet: blocks, or else a tile."""

    width: float
    height: float
    blocks: list[Block] = field(default_factory=list)
    tile: Tile | None = None
    is_back: bool = False

    def shows(self, part: Part) -> bool:
        return any(it is not None and it.part is part for it in (*self.blocks, self.tile))


def lay_out(parts: Sequence[Part], paper: Paper) -> list[Sheet]:
    """First the cards, each front followed by its back; then all that is printed on one side."""
    small = [part for part in parts if _fits(part, paper)]
    fronts = _at_most(MOST_SHEETS, _packed([part for part in small if part.back], paper))
    tiles = (sheet for part in parts if not _fits(part, paper) for sheet in _tiled(part, paper))
    plain = _packed([part for part in small if not part.back], paper)
    single = _at_most(MOST_SHEETS - len(fronts), itertools.chain(tiles, plain))
    return [side for front in fronts for side in (front, _reverse(front))] + single


def _at_most(most: int, sheets: Iterator[Sheet]) -> list[Sheet]:
    if len(taken := list(itertools.islice(sheets, most + 1))) > most:
        raise BadInput("This edition's parts would take more than {most} sheets.", most=MOST_SHEETS)
    return taken


def _fits(part: Part, paper: Paper) -> bool:
    return part.size[0] <= paper.width - 2 * SIDE and part.size[1] <= paper.height - 2 * TOP


def _packed(parts: Sequence[Part], paper: Paper) -> Iterator[Sheet]:
    sheet, y = Sheet(paper.width, paper.height), float(TOP)
    for part in parts:
        width, height = part.size
        across = int((paper.width - 2 * SIDE) // width)
        arts = [piece.art for piece in part.pieces for _ in range(piece.copies)]
        rows = list(itertools.zip_longest(*[iter(arts)] * across))
        while rows:
            if (down := int((paper.height - TOP - y) // height)) < 1:
                yield sheet
                sheet, y = Sheet(paper.width, paper.height), TOP
                continue
            taken, rows = rows[:down], rows[down:]
            sheet.blocks.append(Block(part, (paper.width - across * width) / 2, y, taken))
            y += len(taken) * height + GAP
    if sheet.blocks:
        yield sheet


def _reverse(front: Sheet) -> Sheet:
    """Turned on its long edge, a sheet swaps left and right. Blocks are centred, so they stay in place."""
    blocks = [
        replace(block, rows=[[art and back.art for art in reversed(row)] for row in block.rows])
        for block in front.blocks
        if (back := block.part.back)
    ]
    return replace(front, blocks=blocks, is_back=True)


def _spans(length: float, room: float, seams: Sequence[float]) -> list[Span]:
    """As few as will do, each but the last with room for a flap, and ending at a seam where there is one."""
    spans, start = [], 0.0
    while length - start > room:
        farthest = start + room - FLAP
        end = max((seam for seam in seams if start < seam <= farthest), default=farthest)
        spans.append(Span(start, end - start))
        start = end
    return [*spans, Span(start, length - start)]


def _tiled(part: Part, paper: Paper) -> Iterator[Sheet]:
    """Upright or sideways, whichever takes fewer sheets."""
    ways = [
        (
            Sheet(width, height),
            _spans(part.size[0], width - 2 * SIDE, part.seams[0]),
            _spans(part.size[1], height - 2 * TOP, part.seams[1]),
        )
        for width, height in ((paper.width, paper.height), (paper.height, paper.width))
    ]
    blank, columns, rows = min(ways, key=lambda way: len(way[1]) * len(way[2]))
    for piece in part.pieces:
        for _, row, column in itertools.product(range(piece.copies), range(len(rows)), range(len(columns))):
            yield replace(blank, tile=Tile(part, piece.art, column, row, columns, rows))
