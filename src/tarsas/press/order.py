"""Which kit is wanted."""

from dataclasses import dataclass
from typing import NamedTuple

from tarsas.core.editions import Edition
from tarsas.core.errors import checked_among
from tarsas.games import find_game
from tarsas.words.catalogs import checked_language
from tarsas.words.voice import Voice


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
        checked_language(self.language)
        checked_among("There is no paper {name}; {hint}", self.paper, PAPERS)

    @property
    def voice(self) -> Voice:
        return Voice(language=self.language)

    @property
    def players(self) -> list[int]:
        return find_game(self.edition.game).seating(self.edition)
