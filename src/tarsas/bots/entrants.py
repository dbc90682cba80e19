"""Whoever plays in a contest: a level, a strategy that a game offers, or a programmer's own bot."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from tarsas.bots.levels import Bot, checked_bot
from tarsas.core.game import Game
from tarsas.spec import GameSpec


class Player(Protocol):
    def choose(self, game: Game[Any]) -> str: ...


@dataclass(frozen=True)
class Entrant:
    """It can be pickled, so any process may make its players."""

    name: str
    # From a seed, the player of one game.
    player: Callable[[int], Player]


def level_entrant(level: object, spec: GameSpec | None = None) -> Entrant:
    name = checked_bot(level, spec)
    return Entrant(name, partial(Bot, name))
