"""A game's extra pages. Each is a form that is sent by GET, so that its answer has an address."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from tarsas.words.voice import Voice


@dataclass(frozen=True)
class PageParts:
    """The game's parts of a page. The platform adds the form round the fields, the edition and the button."""

    # The answer, or what is wrong with the question.
    answer: Markup
    fields: Markup
    notes: Markup
    is_refused: bool = False


@dataclass(frozen=True)
class Page:
    # Marked with `later`.
    title: str
    # From the edition and the fields that are not blank. It runs in a worker process, and may take seconds.
    draw: Callable[[Any, Mapping[str, str], Voice], PageParts]
    # A file of the game's art.
    style: str
