"""A bot of any level, for any game."""

import secrets
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.core.errors import BadInput, checked_among
from tarsas.core.game import Game
from tarsas.games import find_game
from tarsas.spec import Strategy

# Weakest first. Every game plays the first for free, and may bring a strategy for each of the others.
LEVELS = ("random", "easy", "medium", "expert")


@dataclass(frozen=True)
class Bot:
    """It keeps no state: a choice follows from the seed, the move's number and what the seat may know."""

    level: str
    seed: int

    def choose(self, game: Game[Any]) -> str:
        """A legal move for the seat to move."""
        seat = game.actor
        if seat is None:
            raise BadInput("The game is over, so there is no move to choose.")
        if not isinstance(seat, int):
            raise BadInput("Chance is to move, not a seat: draw one of game.chances().")
        rng = Random(f"{self.seed}/{game.move_count}")
        strategy = self._strategy(game.setup.rules.game)
        move = strategy(game.imagine(seat, rng), rng) if strategy else rng.choice(game.legal())
        # A bot thinks in the newest rules, which may allow what an earlier revision does not.
        is_earlier = game.setup.rules.revision < find_game(game.setup.rules.game).rules.revision
        return rng.choice(game.legal()) if is_earlier and move not in game.legal() else move

    def _strategy(self, game: str) -> Strategy | None:
        """The game's strongest that is not above this level. With none, the bot plays at random."""
        for level in LEVELS[LEVELS.index(self.level) : 0 : -1]:
            if strategy := find_game(game).strategies().get(level):
                return strategy
        return None


def checked_level(level: object) -> str:
    return checked_among("There is no bot {name}; {hint}", level, LEVELS)


def new_bot(level: str, seed: int | None = None) -> Bot:
    """A "random", "easy", "medium" or "expert" bot. One seed gives the same choices in any process."""
    return Bot(checked_level(level), secrets.randbits(64) if seed is None else seed)
