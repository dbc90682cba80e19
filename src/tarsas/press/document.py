"""From an order to a PDF. The typesetter gets one fixed program, and all else as JSON, so no text is code."""

import json
from collections.abc import Iterator
from importlib import resources
from typing import Any

from tarsas.art.lettering import FONT, font_folder
from tarsas.art.templating import Macros
from tarsas.core.errors import BadInput
from tarsas.games import find_game
from tarsas.press.booklet import Booklet, Node
from tarsas.press.leaflet import leaflet
from tarsas.press.markup import read
from tarsas.press.order import PAPERS, Order
from tarsas.press.pictures import Pictures
from tarsas.press.sheets import FLAP, Block, Sheet, Tile, lay_out
from tarsas.spec import GameSpec
from tarsas.spec.kit import Box
from tarsas.words.voice import Voice

TEMPLATES = resources.files("tarsas.press").joinpath("templates")


def box_of(order: Order) -> Box:
    spec = find_game(order.edition.game)
    if (kit := spec.kit()) is None:
        raise BadInput("{game} has no kit to print.", game=spec.title)
    return kit(order.edition, Voice(language=order.language).of(spec.package), spec.rules.players[-1])


def make_pdf(order: Order) -> bytes:
    """The whole kit. This takes seconds, and memory that is not given back: a server uses `worker`."""
    import typst

    pdf: bytes = typst.compile(
        str(TEMPLATES / "kit.typ"),
        font_paths=[str(font_folder())],
        ignore_system_fonts=True,
        sys_inputs={"kit": json.dumps(_kit(order))},
    )
    return pdf


def _kit(order: Order) -> dict[str, Any]:
    spec, voice, paper = find_game(order.edition.game), Voice(language=order.language), PAPERS[order.paper]
    box = box_of(order)
    sheets = lay_out(box.parts, paper)
    sprites = (spec.art_file("symbols.svg"), Macros("tarsas.press", "pieces.html")("sprite"))
    pictures = Pictures(sprites, "\n".join(_styles(spec)), order.save_ink)
    booklet = Booklet(pictures, box.left_out)
    return {
        "font": FONT,
        "language": order.language,
        "paper": paper._asdict(),
        "save_ink": order.save_ink,
        "author": spec.designer,
        "flap": FLAP,
        "cover": None if order.save_ink else pictures.add(read(spec.art_file("cover.svg"), "div")[0]),
        "leaflet": leaflet(spec, order, box, sheets, voice),
        "sheets": [_sheet(sheet, pictures, voice) for sheet in sheets],
        "legend": _legend(booklet, voice),
        "chapters": booklet.chapters(spec.rulebook(order.edition, {}, voice) or ()),
        "pictures": pictures.files,
    }


def _styles(spec: GameSpec) -> Iterator[str]:
    yield TEMPLATES.joinpath("drawings.css").read_text("utf-8")
    for name in ("style.css", "rulebook.css"):
        try:
            yield spec.art_file(name)
        except FileNotFoundError:
            continue


def _legend(booklet: Booklet, voice: Voice) -> list[Node]:
    return booklet.text(Macros("tarsas.press", "legend.html", say=voice.say)("legend"))


def _sheet(sheet: Sheet, pictures: Pictures, voice: Voice) -> dict[str, Any]:
    return {
        "width": sheet.width,
        "height": sheet.height,
        "is_back": sheet.is_back,
        "blocks": [_block(block, pictures) for block in sheet.blocks],
        "tile": sheet.tile and _tile(sheet.tile, pictures, voice),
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
    number = tile.row * across + tile.column + 1

    def flap(neighbour: int) -> str:
        return voice.say("Glue under tile {number}", number=neighbour)

    return {
        "title": tile.part.title,
        "name": voice.say("tile {number} of {all}", number=number, all=across * down),
        "picture": pictures.piece(tile.art, tile.part.size),
        "size": tile.part.size,
        "across": tile.columns[tile.column],
        "down": tile.rows[tile.row],
        "place": (tile.column, tile.row),
        "grid": (across, down),
        "right": flap(number + 1) if tile.column + 1 < across else None,
        "below": flap(number + across) if tile.row + 1 < down else None,
    }
