"""Leaving out what a window on a drawing cannot show, so that a tile weighs less than its whole board."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

SHIFT = re.compile(r"translate\((-?[\d.]+)(?: (-?[\d.]+))?\)")
# No style sheet gives a board's lettering a larger size.
LARGEST_CAPTION = 20


class Window(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Window") -> bool:
        across = other.x < self.x + self.width and self.x < other.x + other.width
        return across and other.y < self.y + self.height and self.y < other.y + other.height


def cropped(drawing: Element, whole: Window, window: Window) -> Element:
    """An <svg> of this window alone. Only what is plainly outside is dropped; the rest is clipped."""
    crop = Element("svg", viewBox="{} {} {} {}".format(*window))
    inside = _visible(drawing, whole, window)
    inside.attrib |= {"width": str(whole.width), "height": str(whole.height)}
    crop.append(inside)
    return crop


def _visible(parent: Element, whole: Window, window: Window) -> Element:
    kept = Element(parent.tag, parent.attrib)
    for child in parent:
        shift = SHIFT.fullmatch(child.get("transform", "translate(0)"))
        if child.tag == "svg" and "viewBox" in child.attrib:
            view = Window(*map(float, child.attrib["viewBox"].split()))
            kept.append(
                _visible(child, view, view if "width" in child.attrib else _within(view, whole, window))
            )
        elif child.tag == "g" and shift:
            x, y = map(float, shift.groups("0"))
            if len(group := _visible(child, whole, window._replace(x=window.x - x, y=window.y - y))):
                kept.append(group)
        elif child.tag != "title" and ((place := _place(child)) is None or window.overlaps(place)):
            kept.append(child)
    return kept


def _within(view: Window, whole: Window, window: Window) -> Window:
    """The window, in the units of a drawing that fills the whole."""
    scale = view.width / whole.width
    x, y = view.x + (window.x - whole.x) * scale, view.y + (window.y - whole.y) * scale
    return Window(x, y, window.width * scale, window.height * scale)


def _place(element: Element) -> Window | None:
    """A box that holds the element, where its attributes tell."""
    if "transform" in element.attrib:
        return None
    try:
        x, y = float(element.get("x", 0)), float(element.get("y", 0))
        if element.tag == "text":
            size = float(element.get("font-size", LARGEST_CAPTION))
            length = float(element.get("textLength", size * len("".join(element.itertext()))))
            return Window(x - length, y - size, 2 * length, 1.5 * size)
        if element.tag in ("rect", "use"):
            edge = float(element.get("stroke-width", 0))
            width, height = float(element.attrib["width"]), float(element.attrib["height"])
            return Window(x - edge, y - edge, width + 2 * edge, height + 2 * edge)
    except (KeyError, ValueError):
        pass
    return None
