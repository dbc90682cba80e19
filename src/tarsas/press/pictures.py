"""The screen's drawings as SVG files that stand alone: each with the symbols and styles that it uses."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, SubElement, tostring

from tarsas.art.lettering import FONT, LEADING, fit
from tarsas.press import ink
from tarsas.press.cropping import Window, cropped
from tarsas.press.markup import classes, read
from tarsas.spec.kit import in_units

# A rule at the top level of a style sheet. Those within a media query are indented.
RULE = re.compile(r"^([^\s@/{}][^{}\n]*)\{([^{}]*)\}", re.MULTILINE)
# The properties that a drawing on paper has, where they take a plain value.
PROPERTY = re.compile(r"(?<![\w-])(?:fill|stroke|font|text-anchor)[\w-]*:[^;()]+;")
SCREEN_COLOURS = {"var(--ink)": ink.INK, "var(--yellow)": ink.YELLOW}
# The size of a caption in a drawing, and the height that its line has to itself.
CAPTION, CAPTION_ROOM = 11.5, 15


def _rules(css: str) -> Iterator[tuple[set[str], str]]:
    """Each rule that paints or letters, with the classes that it asks for."""
    for variable, colour in SCREEN_COLOURS.items():
        css = css.replace(variable, colour)
    for selectors, body in RULE.findall(css):
        if (kept := "".join(PROPERTY.findall(body))) and not set(selectors) & set(":[#"):
            for selector in selectors.split(","):
                yield set(re.findall(r"\.([\w-]+)", selector)), f"{selector}{{{kept}}}"


def _refit(drawing: Element) -> None:
    """A screen squeezes a long caption to its `textLength`. Paper is fine enough for smaller letters."""
    for text in drawing.findall(".//text[@textLength]"):
        whole = text.attrib.pop("data-whole", text.text or "")
        size, lines = fit(whole, float(text.attrib.pop("textLength")), CAPTION_ROOM, CAPTION, bold=True)
        middle = float(text.get("y", 0)) - CAPTION / 3
        text.text = None
        text.set("style", f"font-size:{size}px")
        for number, line in enumerate(lines):
            y = middle + size * (1 / 3 + LEADING * (number - (len(lines) - 1) / 2))
            SubElement(text, "tspan", x=text.get("x", "0"), y=str(y)).text = line


class Pictures:
    """Collects the pictures of one kit, each once, and gives out their numbers."""

    def __init__(self, pages: Iterable[str], css: str, save_ink: bool) -> None:
        """`pages` is markup with sprites in it, whose symbols and definitions any picture may use."""
        self._symbols = {
            f"#{symbol.get('id')}": symbol
            for page in pages
            for sprite in read(page, "svg").iter("svg")
            for symbol in (*sprite.iterfind("symbol"), *sprite.iterfind("defs/*[@id]"))
        }
        self._symbol_shapes = {name: len(list(symbol.iter())) for name, symbol in self._symbols.items()}
        if save_ink:
            for symbol in self._symbols.values():
                ink.make_pale(symbol)
        self._rules = list(_rules(css))
        self._save_ink = save_ink
        self._numbers: dict[str, int] = {}
        self._pieces: dict[object, int] = {}
        self._shapes: dict[int, int] = {}
        # The tiles of a board come one after another.
        self._read = lru_cache(1)(partial(read, root="svg"))

    @property
    def files(self) -> list[str]:
        return list(self._numbers)

    def piece(self, art: str, size: tuple[float, float], window: Window | None = None) -> int:
        """A piece of this size, or a window on it. Both are in millimetres."""
        if (art, size, window) not in self._pieces:
            whole = Window(0, 0, *in_units(size))
            shown = cropped(self._read(art), whole, Window(*in_units(window)) if window else whole)
            self._pieces[art, size, window] = self.add(shown)
        return self._pieces[art, size, window]

    def add(self, svg: Element, whole: bool = False) -> int:
        """One that is `whole` keeps its areas in the ink-saving form."""
        drawing = deepcopy(svg)
        drawing.tail = None
        _refit(drawing)
        if self._save_ink and not whole:
            ink.save_ink(drawing)
        shapes = sum(self._symbol_shapes.get(element.get("href", ""), 1) for element in drawing.iter())
        self._supply(drawing)
        worn = {name for element in drawing.iter() for name in classes(element)}
        SubElement(drawing, "style").text = "".join(rule for needs, rule in self._rules if needs <= worn)
        drawing.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "font-family": FONT, "color": ink.INK}
        number = self._numbers.setdefault(tostring(drawing, "unicode"), len(self._numbers))
        self._shapes[number] = shapes
        return number

    def shapes(self, number: int) -> int:
        """About how many a picture has. The typesetter's time and memory go by this."""
        return self._shapes[number]

    def _supply(self, drawing: Element) -> None:
        """Adds the symbols that it uses, and those that they use."""
        while wanted := self._symbols.keys() & (
            {use.get("href") for use in drawing.iter("use")}
            - {f"#{element.get('id')}" for element in drawing.iter()}
        ):
            SubElement(drawing, "defs").extend(self._symbols[name] for name in sorted(wanted))
