"""One line of a drawing, which an edition's words may be too long for."""

from typing import NamedTuple

from tarsas.art.lettering import ems

# Letters are narrowed to this much of their width, and after that the text is cut short.
NARROWEST = 0.65


class Caption(NamedTuple):
    text: str
    width: float
    is_narrowed: bool


def caption(text: str, room: float, size: float, keep_whole: bool = False) -> Caption:
    """Bold text as it fits the room. A sum is kept whole, since a part of it would be another sum."""
    if (width := ems(text, bold=True) * size) <= room:
        return Caption(text, round(width, 1), False)
    if keep_whole or width * NARROWEST <= room:
        return Caption(text, room, True)
    kept = 1
    while ems(f"{text[: kept + 1]}…", bold=True) * size * NARROWEST <= room:
        kept += 1
    return Caption(f"{text[:kept].rstrip()}…", room, True)
