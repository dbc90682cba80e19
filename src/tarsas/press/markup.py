"""Reading the templates' HTML and SVG into a tree."""

import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

VOID = ("br", "hr", "img", "input", "wbr")
# An HTML parser folds these names of SVG to lower case.
CAMEL = {
    name.lower(): name
    for name in ("viewBox", "textLength", "lengthAdjust", "preserveAspectRatio", "clipPath", "pathLength")
}
# A soft hyphen would be drawn. The rest may stand in a label, but not in XML.
UNPRINTABLE = re.compile("[\N{SOFT HYPHEN}\ud800-\udfff\ufffe\uffff]")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tree.start(CAMEL.get(tag, tag), {CAMEL.get(name, name): value or "" for name, value in attrs})
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self.tree.end(CAMEL.get(tag, tag))

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def without_unprintable(text: str) -> str:
    return UNPRINTABLE.sub("", text)


def read(markup: str, root: str) -> Element:
    """The markup, inside one element of this name."""
    reader = _Reader()
    reader.feed(f"<{root}>{without_unprintable(markup)}</{root}>")
    reader.close()
    return reader.tree.close()


def classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())
