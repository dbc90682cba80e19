"""Which kit is wanted."""

from dataclasses import dataclass
from typing import NamedTuple

from tarsas.core.editions import Edition
from tarsas.core.errors import BadInput, quoted, suggestion
from tarsas.words.catalogs import LANGUAGES


class Paper(NamedTuple):
    title: str
    # In millimetres.
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Order:
    edition: Edition
    language: str = "en"
    paper: str = "a4"
    save_ink: bool = False

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            hint = suggestion(self.language, LANGUAGES)
            raise BadInput("There is no language {name}; {hint}", name=quoted(self.language), hint=hint)
        if self.paper not in PAPERS:
            hint = suggestion(self.paper, PAPERS)
            raise BadInput("There is no paper {name}; {hint}", name=quoted(self.paper), hint=hint)
