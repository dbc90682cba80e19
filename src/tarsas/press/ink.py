"""The ink-saving form of a drawing: every coloured area becomes its outline. Symbols and faces stay whole."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tarsas.press.markup import classes

INK, SOFT_INK, WHITE = "#2b2140", "#5d5476", "#fff"
SHAPES = ("rect", "path", "circle", "ellipse", "polygon")
# A dot no larger than a die's pip is no area.
LARGEST_DOT = 5


def _is_kept(element: Element) -> bool:
    is_dot = element.tag == "circle" and float(element.get("r", 0)) <= LARGEST_DOT
    return is_dot or element.tag in ("defs", "symbol") or bool(classes(element) & {"face", "inked"})


def _is_ornament(element: Element) -> bool:
    is_shadow = element.get("fill") == INK and "opacity" in element.attrib
    return is_shadow or "ornament" in classes(element)


def _shapes(parent: Element, inherited: dict[str, str]) -> Iterator[tuple[Element, str, str]]:
    """Each shape with its fill and stroke, once the ornaments are gone."""
    parent[:] = [child for child in parent if not _is_ornament(child)]
    for child in parent:
        if not _is_kept(child):
            paint = inherited | child.attrib
            if child.tag in SHAPES:
                yield child, paint.get("fill", "none"), paint.get("stroke", "none")
            yield from _shapes(child, paint)


def save_ink(drawing: Element) -> None:
    shapes = list(_shapes(drawing, {}))
    areas = {fill for _, fill, _ in shapes} - {"none", INK}
    for shape, fill, stroke in shapes:
        if stroke == WHITE:
            shape.set("stroke", SOFT_INK)
        elif stroke in areas:
            # A line in the colour of the ground is a gap, as between the two halves of a double line.
            shape.set("stroke", WHITE)
        if fill not in ("none", "transparent", WHITE):
            shape.set("fill", WHITE)
            if stroke == "none":
                shape.attrib |= {"stroke": fill, "stroke-width": "2"}
    for text in drawing.iter("text"):
        text.set("class", " ".join(sorted(classes(text) - {"reversed"})))
