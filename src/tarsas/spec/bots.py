"""A game's bots: a strategy for each level, and a ladder of named opponents up to `expert`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.core.game import Game

# Picks a move for the seat to move. The game it gets holds no other seat's secret, and is its own to change.
Strategy = Callable[[Game[Any], Random], str]
# Picks a move as a strategy does. It is given the level's strategy, for whatever it has no liking about.
Habit = Callable[[Game[Any], Random, Strategy], str]


def by_the_book(game: Game[Any], rng: Random, usual: Strategy) -> str:
    return usual(game, rng)


@dataclass(frozen=True)
class Opponent:
    # What seats, records and programs call it, in place of a level.
    id: str
    name: str
    # Marked with `later`: "the thief", and a sentence on how it plays.
    epithet: str
    line: str
    face: int
    # 1 is `easy`, 2 `medium` and 3 `expert`. At 1.25 it thinks as `medium` in a quarter of its spells.
    skill: float
    rating: int
    habit: Habit = by_the_book


@dataclass(frozen=True)
class Ladder:
    # The weakest first.
    opponents: Sequence[Opponent]
    # Stays the same for as long as one plan lasts, so that an opponent never changes its level within one.
    spell: Callable[[Game[Any]], object]
    # Of the plain levels, on the opponents' scale.
    ratings: Mapping[str, int]
