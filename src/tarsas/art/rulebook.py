"""A game's rules page, as chapters.

The styles of its pictures are in the game's `art/templates/rulebook.css`.
The shared `rule_parts.html` has the marks and frames.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tarsas.art.templating import Macros


class Chapter(NamedTuple):
    id: str
    title: str
    body: Markup


Rulebook = Sequence[Chapter]


def chapters(macros: Macros, titles: Mapping[str, str]) -> Rulebook:
    """Each chapter is drawn by the macro that has its id for a name."""
    return [Chapter(name, title, macros(name)) for name, title in titles.items()]
