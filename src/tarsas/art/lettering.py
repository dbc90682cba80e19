"""Fitting text into a box of a drawing. SVG neither wraps nor shrinks it."""

import math
from collections.abc import Sequence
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


def has_letters_for(text: str) -> bool:
    return all(ord(letter) in _widths(False) or letter.isspace() for letter in set(text))


def ems(text: str, bold: bool) -> float:
    widths = _widths(bold)
    return sum(widths.get(ord(letter), UNKNOWN_WIDTH) for letter in text)


def _wrapped(words: Sequence[tuple[str, float]], space: float, room: float) -> list[str]:
    lines: list[list[str]] = []
    left = -math.inf
    for word, length in words:
        if length > left:
            lines.append([])
            left = room
        lines[-1].append(word)
        left -= length + space
    return [" ".join(line) for line in lines]


def fit(text: str, width: float, height: float, size: float, bold: bool = False) -> Fitted:
    """The whole text in lines of like length, at this size or as much smaller as it takes."""
    # Only at plain spaces: a no-break space holds a sum together.
    words, space = [(word, ems(word, bold)) for word in text.split(" ")], ems(" ", bold)
    longest = max(length for _, length in words) or space
    size = min(size, width / longest)
    while len(lines := _wrapped(words, space, width / size)) * size * LEADING > height:
        size *= SHRINK
    room = width / size
    while (room := room * SHRINK) >= longest and len(evener := _wrapped(words, space, room)) == len(lines):
        lines = evener
    return Fitted(size, lines)
