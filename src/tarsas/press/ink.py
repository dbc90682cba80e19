"""The ink-saving form of a drawing: areas turn white, outlines thin, and symbols pale.

An element of the class `inked` is left as it is, and an `ornament` is dropped. One that is `for-little-ink`
has no stroke but in this form.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tarsas.press.markup import classes

INK, SOFT_INK, WHITE = "#2b2140", "#5d5476", "#fff"
YELLOW = "#ffcf3f"
# How far from white a colour may stay, out of 255: in a symbol, and in an area.
PALE, FAINT = 100, 30
SHAPES = ("rect", "path", "circle", "ellipse", "polygon")
# A dot no larger than a die's pip is no area.
LARGEST_DOT = 5


def _is_kept(element: Element) -> bool:
    is_dot = element.tag == "circle" and float(element.get("r", 0)) <= LARGEST_DOT
    return is_dot or element.tag in ("defs", "symbol") or "inked" in classes(element)


def _is_ornament(element: Element) -> bool:
    is_shadow = element.get("fill") == INK and "opacity" in element.attrib
    return is_shadow or "ornament" in classes(element)


def _shapes(parent: Element, inherited: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    """Each shape with all the attributes that it has or inherits, once the ornaments are gone."""
    parent[:] = [child for child in parent if not _is_ornament(child)]
    for child in parent:
        if not _is_kept(child):
            paint = inherited | child.attrib
            if child.tag in SHAPES:
                yield child, paint
            yield from _shapes(child, paint)


def _paler(colour: str, depth: int) -> str:
    if not re.fullmatch("#[0-9a-f]{6}", colour):
        return colour
    inks = [255 - level for level in bytes.fromhex(colour[1:])]
    return "#" + bytes(255 - ink * depth // max(*inks, depth) for ink in inks).hex()


def save_ink(drawing: Element) -> None:
    areas = {element.get("fill", "none") for element in drawing.iter()} - {"none", INK}
    for shape, paint in list(_shapes(drawing, {"fill": "none", "stroke": "none", "stroke-width": "1"})):
        fill, stroke = paint["fill"], paint["stroke"]
        if fill != "none" and stroke == INK:
            shape.set("stroke-width", str(float(paint["stroke-width"]) / 2))
        if stroke == WHITE:
            shape.set("stroke", SOFT_INK)
        elif stroke in areas:
            # A line in the colour of the ground is a gap, as between the two halves of a double line.
            shape.set("stroke", WHITE)
        if fill == YELLOW:
            # The rules speak of yellow columns and fields.
            shape.set("fill", _paler(fill, PALE))
        elif fill not in ("none", "transparent"):
            # An area with no outline would vanish.
            shape.set("fill", _paler(fill, FAINT) if stroke == "none" else WHITE)
    for text in drawing.iterfind(f".//text[@fill='{WHITE}']"):
        text.set("style", f"fill:{INK}")
    for element in drawing.iterfind(".//*[@class]"):
        element.set("class", " ".join(sorted(classes(element) - {"reversed", "for-little-ink"})))


def make_pale(symbol: Element) -> None:
    """Children tell ingredients apart by colour too, so a symbol is not reduced to its outline."""
    for shape in symbol.iterfind(".//*[@fill]"):
        if (fill := shape.attrib["fill"]) != INK:
            shape.set("fill", _paler(fill, PALE))
