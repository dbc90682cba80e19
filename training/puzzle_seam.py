"""What the mining of puzzles needs to know of a game."""

from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Any, NamedTuple

from tarsas.bots.levels import Bot
from tarsas.core.game import Game

# The mover's chance after each move that is worth weighing.
Chances = Mapping[str, float]


class Vein(NamedTuple):
    """How many puzzles of a theme to keep, and the rating that theirs start from."""

    quota: int
    rating: int


class Seam(NamedTuple):
    # The numbers of players, taken in turn.
    tables: tuple[int, ...]
    # By theme.
    veins: Mapping[str, Vein]
    # A position that this game is at the very start of, if it is at one.
    position: Callable[[Game[Any]], dict[str, Any] | None]
    # The quick search that finds a puzzle. It gives nothing where none of these themes can be.
    search: Callable[[Game[Any], Collection[str]], Chances]
    # The much deeper one, which the puzzle must survive. It is given the quick one's chances.
    prove: Callable[[Game[Any], Chances, Random], Chances]
    # Of this best move, given the obvious one. None is a dull one.
    theme: Callable[[Game[Any], str, str], str | None]
    # The moves that a beginner is drawn to.
    obvious: Callable[[Game[Any]], list[str]]


def beginners_moves(game: Game[Any], asked: int) -> list[str]:
    """It picks at random among moves that look alike to it."""
    return [Bot("easy", seed).choose(game) for seed in range(asked)]


def lead(chances: Chances) -> tuple[str, float]:
    """The best move, and how far it is ahead of the next."""
    best, second = sorted(chances, key=chances.__getitem__, reverse=True)[:2]
    return best, chances[best] - chances[second]
