"""A game's puzzles: single decisions with one clearly best answer."""

from collections.abc import Mapping
from functools import cached_property
from importlib import resources
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter

# In the alphabet's order, which some rules go by.
NAMES = ("Anna", "Bence", "Cili", "Dani", "Emese", "Feri")
FILE = "puzzles.json"


class Puzzle(BaseModel, frozen=True):
    """The decision that these moves lead to, from this position of a shipped edition."""

    id: str
    theme: str
    # On the players' scale: one with this rating should solve it every other time.
    rating: int
    edition: str
    position: dict[str, Any]
    moves: tuple[str, ...]
    # After each move that is worth weighing, the best first.
    chances: dict[str, float]
    # What a beginner would play.
    obvious: str

    @property
    def best(self) -> str:
        return next(iter(self.chances))

    @property
    def names(self) -> tuple[str, ...]:
        return NAMES[: len(self.position["players"])]


class Theme(NamedTuple):
    """Marked with `later`. A title could give the answer away, so it is shown after the try."""

    title: str
    # Whether its chances are the exact ones of winning the contest in progress, not estimates for the game.
    is_exact: bool = False


class Puzzles:
    """Those in a package's `puzzles.json`."""

    def __init__(self, package: str, themes: Mapping[str, Theme]) -> None:
        self.file = resources.files(package).joinpath(FILE)
        self.themes = themes

    @cached_property
    def by_id(self) -> dict[str, Puzzle]:
        return {it.id: it for it in TypeAdapter(list[Puzzle]).validate_json(self.file.read_bytes())}
