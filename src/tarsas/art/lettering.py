"""Fitting text into a box of a drawing. SVG neither wraps nor shrinks it."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from pathlib import Path
from typing import NamedTuple

FONT = "Source Sans Pro"
LEADING = 1.15
SHRINK = 0.94
# In ems, for a letter that the font lacks.
UNKNOWN_WIDTH = 1.0


class Fitted(NamedTuple):
    size: float
    lines: list[str]


def font_folder() -> Path:
    return Path(str(resources.files("font_source_sans_pro").joinpath("files")))


@cache
def _widths(bold: bool) -> dict[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(font_folder() / f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf") as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def ems(text: str, bold: bool) -> float:
    widths = _widths(bold)
    return sum(widths.get(ord(letter), UNKNOWN_WIDTH) for letter in text)


def _wrapped(text: str, room: float, bold: bool) -> Iterator[str]:
    line = ""
    # Only at plain spaces: a no-break space holds a sum together.
    for word in text.split(" "):
        if line and ems(f"{line} {word}", bold) > room:
            yield line
            line = word
        else:
            line = f"{line} {word}".lstrip(" ")
    yield line


def fit(text: str, width: float, height: float, size: float, bold: bool = False) -> Fitted:
    """The whole text in lines, at this size or as much smaller as it takes."""
    while True:
        lines = list(_wrapped(text, width / size, bold))
        if len(lines) * size * LEADING <= height and all(ems(line, bold) * size <= width for line in lines):
            return Fitted(round(size, 2), lines)
        size *= SHRINK
