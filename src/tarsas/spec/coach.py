"""A coach: what a game's expert thinks of a position, for hints and reviews."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.core.game import Game
from tarsas.words.voice import Voice


@dataclass(frozen=True)
class Coach:
    """No function of it changes the game."""

    # Each seat's chance of winning, at any moment. They add up to 1. It reads any secret that the game holds.
    chances: Callable[[Game[Any]], Sequence[float]]
    # The chance of the seat to move after this move, and after each other that is worth weighing.
    weigh: Callable[[Game[Any], str, Random], Mapping[str, float]]
    # One true sentence on what speaks for this legal move.
    reason: Callable[[Game[Any], str, Voice], str]
    # Whether this move means little without the seat's next one, as a loan does without its field.
    leads_on: Callable[[Game[Any], str], bool] = lambda game, move: False
    # Why the first of two moves is the better, where that says more than its reason does.
    contrast: Callable[[Game[Any], str, str, Voice], str | None] = lambda game, better, worse, voice: None
