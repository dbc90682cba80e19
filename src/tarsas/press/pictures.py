"""The screen's drawings as SVG files that stand alone: each with the symbols and styles that it uses."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement, tostring

from tarsas.art.lettering import FONT
from tarsas.press import ink
from tarsas.press.markup import classes, read
from tarsas.spec.kit import in_units

# A rule at the top level of a style sheet. Those within a media query are indented.
RULE = re.compile(r"^([^\s@/{}][^{}\n]*)\{([^{}]*)\}", re.MULTILINE)
# The properties that a drawing on paper has, where they take a plain value.
PROPERTY = re.compile(r"(?<![\w-])(?:fill|stroke|font|text-anchor)[\w-]*:[^;()]+;")
SCREEN_COLOURS = {"var(--ink)": ink.INK, "var(--yellow)": "#ffcf3f"}


def _rules(css: str) -> Iterator[tuple[set[str], str]]:
    """Each rule that paints or letters, with the classes that it asks for."""
    for variable, colour in SCREEN_COLOURS.items():
        css = css.replace(variable, colour)
    for selectors, body in RULE.findall(css):
        if (kept := "".join(PROPERTY.findall(body))) and not set(selectors) & set(":[#"):
            for selector in selectors.split(","):
                yield set(re.findall(r"\.([\w-]+)", selector)), f"{selector}{{{kept}}}"


class Pictures:
    """Collects the pictures of one kit, each once, and gives out their numbers."""

    def __init__(self, sprites: Iterable[str], css: str, save_ink: bool) -> None:
        self._symbols = {
            f"#{symbol.get('id')}": symbol
            for sprite in sprites
            for symbol in read(sprite, "svg").iter("symbol")
        }
        self._rules = list(_rules(css))
        self._save_ink = save_ink
        self._numbers: dict[str, int] = {}
        self._pieces: dict[tuple[str, tuple[float, float]], int] = {}

    @property
    def files(self) -> list[str]:
        return list(self._numbers)

    def piece(self, art: str, size: tuple[float, float]) -> int:
        if (art, size) not in self._pieces:
            drawing = read(art, "svg")
            drawing.set("viewBox", "0 0 {} {}".format(*in_units(size)))
            self._pieces[art, size] = self.add(drawing)
        return self._pieces[art, size]

    def add(self, svg: Element, whole: bool = False) -> int:
        """One that is `whole` keeps its colours in the ink-saving form."""
        drawing = deepcopy(svg)
        drawing.tail = None
        if self._save_ink and not whole:
            ink.save_ink(drawing)
        self._supply(drawing)
        worn = {name for element in drawing.iter() for name in classes(element)}
        SubElement(drawing, "style").text = "".join(rule for needs, rule in self._rules if needs <= worn)
        drawing.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "font-family": FONT, "color": ink.INK}
        return self._numbers.setdefault(tostring(drawing, "unicode"), len(self._numbers))

    def _supply(self, drawing: Element) -> None:
        """Adds the symbols that it uses, and those that they use."""
        while wanted := self._symbols.keys() & (
            {use.get("href") for use in drawing.iter("use")}
            - {f"#{element.get('id')}" for element in drawing.iter()}
        ):
            drawing.extend(self._symbols[name] for name in sorted(wanted))
