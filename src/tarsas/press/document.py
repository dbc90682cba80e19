"""From an order to a PDF. The typesetter gets one fixed program, and all else as JSON, so no text is code."""

import json
import math
from collections.abc import Iterable, Iterator
from importlib import resources
from typing import Any

from tarsas.art.lettering import FONT, font_folder, has_letters_for
from tarsas.art.templating import Macros
from tarsas.core.errors import BadInput
from tarsas.games import find_game
from tarsas.press.booklet import Booklet
from tarsas.press.cropping import Window
from tarsas.press.leaflet import leaflet
from tarsas.press.markup import read, without_unprintable
from tarsas.press.order import PAPERS, Order
from tarsas.press.pictures import Pictures
from tarsas.press.sheets import FLAP, Block, Sheet, Tile, lay_out
from tarsas.words.voice import Voice

TEMPLATES = resources.files("tarsas.press").joinpath("templates")
DRAWINGS_CSS = TEMPLATES / "drawings.css"


def make_pdf(order: Order, most_shapes: float = math.inf) -> bytes:
    """The whole kit. This takes seconds, and memory that is not given back: a server uses `kit_queue`."""
    import typst

    kit = without_unprintable(json.dumps(typesetters_data(order, most_shapes), ensure_ascii=False))
    pdf: bytes = typst.compile(
        str(TEMPLATES / "kit.typ"),
        font_paths=[str(font_folder())],
        # A kit is the same on every computer, unless its names need a script that our font lacks.
        ignore_system_fonts=has_letters_for(kit),
        sys_inputs={"kit": kit},
    )
    return pdf


def typesetters_data(order: Order, most_shapes: float = math.inf) -> dict[str, Any]:
    spec, voice, paper = find_game(order.edition.game), order.voice, PAPERS[order.paper]
    if (box_of := spec.kit()) is None:
        raise BadInput("{game} has no kit to print.", game=spec.title)
    box = box_of(order.edition, voice.of(spec.package), order.players[-1])
    sheets = lay_out(box.parts, paper)
    sprites = (spec.art_file("symbols.svg"), Macros("tarsas.press", "pieces.html")("sprite"))
    styles = (DRAWINGS_CSS.read_text("utf-8"), spec.art_file("style.css"), spec.art_file("rulebook.css"))
    rulebook = spec.rulebook(order.edition, {}, voice) or ()
    pictures = Pictures(
        [*sprites, *(chapter.body for chapter in rulebook)], "\n".join(styles), order.save_ink
    )
    booklet = Booklet(pictures, box.left_out)
    return {
        "font": FONT,
        "language": order.language,
        "paper": paper._asdict(),
        "save_ink": order.save_ink,
        "author": spec.designer,
        "flap": FLAP,
        "cover": pictures.add(read(spec.art_file("cover.svg"), "div")[0]),
        "leaflet": leaflet(spec, order, box, sheets, pictures),
        "sheets": list(_sheets(sheets, pictures, voice, most_shapes)),
        "legend": booklet.text(Macros("tarsas.press", "legend.html", say=voice.say)("legend")),
        "chapters": booklet.chapters(rulebook),
        "pictures": pictures.files,
    }


def _sheets(
    sheets: Iterable[Sheet], pictures: Pictures, voice: Voice, most_shapes: float
) -> Iterator[dict[str, Any]]:
    shapes = 0
    for sheet in sheets:
        blocks = [_block(block, pictures) for block in sheet.blocks]
        tile = _tile(sheet.tile, pictures, voice) if sheet.tile else None
        placed = (
            [tile["picture"]] if tile else [it for block in blocks for row in block["rows"] for it in row]
        )
        shapes += sum(pictures.shapes(number) for number in placed if number is not None)
        if shapes > most_shapes:
            raise BadInput(
                "This edition is too large to print here. The command tarsas print can make its kit."
            )
        yield {
            "width": sheet.width,
            "height": sheet.height,
            "is_back": sheet.is_back,
            "blocks": blocks,
            "tile": tile,
        }


def _block(block: Block, pictures: Pictures) -> dict[str, Any]:
    part = block.part
    return {
        "title": part.title,
        "x": block.x,
        "y": block.y,
        "size": part.size,
        "colour": part.back and part.back.colour,
        "rows": [[art and pictures.piece(art, part.size) for art in row] for row in block.rows],
    }


def _tile(tile: Tile, pictures: Pictures, voice: Voice) -> dict[str, Any]:
    across, down = len(tile.columns), len(tile.rows)
    (x, width), (y, height) = tile.columns[tile.column], tile.rows[tile.row]
    number = tile.row * across + tile.column + 1

    def flap(neighbour: int) -> str:
        return voice.say("Glue under tile {number}", number=neighbour)

    return {
        "title": tile.part.title,
        "name": voice.say("tile {number} of {all}", number=number, all=across * down),
        "picture": pictures.piece(tile.art, tile.part.size, Window(x, y, width, height)),
        "size": (width, height),
        "place": (tile.column, tile.row),
        "grid": (across, down),
        "right": flap(number + 1) if tile.column + 1 < across else None,
        "below": flap(number + across) if tile.row + 1 < down else None,
    }
