"""The players' colours. Each comes with a shape, since colour never carries meaning alone."""

from typing import NamedTuple

from tarsas.words.voice import later


class Colour(NamedTuple):
    title: str
    fill: str
    # An SVG path within 24 by 24.
    shape: str


COLOURS = {
    "red": Colour(later("Red circle"), "#e5484d", "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z"),
    "blue": Colour(later("Blue square"), "#3d7fe0", "M3.5 3.5h17v17h-17z"),
    "yellow": Colour(
        later("Yellow star"),
        "#ffe45c",
        "m12 1.8 3.3 6.4 7.1 1.1-5.1 5.1 1.1 7.1-6.4-3.2-6.4 3.2 1.1-7.1-5.1-5.1 7.1-1.1z",
    ),
    "green": Colour(later("Green triangle"), "#2fa87a", "M12 2.5 22 20.5H2z"),
    "purple": Colour(later("Purple diamond"), "#7a3fa8", "M12 1.5 22 12 12 22.5 2 12z"),
    "orange": Colour(later("Orange cross"), "#f7943a", "M8 2.5h8V8h5.5v8H16v5.5H8V16H2.5V8H8z"),
}
