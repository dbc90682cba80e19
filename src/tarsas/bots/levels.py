"""A bot of any level, or an opponent from a ladder, for any game."""

import secrets
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.core.errors import BadInput, checked_among
from tarsas.core.game import Game
from tarsas.games import all_games, find_game
from tarsas.spec import GameSpec, Strategy

# Weakest first. Every game plays the first for free, and may bring a strategy for each of the others.
LEVELS = ("random", "easy", "medium", "expert")


@dataclass(frozen=True)
class Bot:
    """It keeps no state: a choice follows from the seed, the move's number and what the seat may know."""

    # Or an opponent's id.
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
        spec = find_game(game.setup.rules.game)
        if self.level not in LEVELS:
            move = self._as_an_opponent(spec, game.imagine(seat, rng), rng)
        elif strategy := _strategy(spec, LEVELS.index(self.level)):
            move = strategy(game.imagine(seat, rng), rng)
        else:
            move = rng.choice(game.legal())
        # A bot thinks in the newest rules, which may allow what an earlier revision does not.
        is_earlier = game.setup.rules.revision < spec.rules.revision
        return rng.choice(game.legal()) if is_earlier and move not in game.legal() else move

    def _as_an_opponent(self, spec: GameSpec, known: Game[Any], rng: Random) -> str:
        """It errs as a person does: for a spell it thinks less hard, but it always has a reason."""
        opponent, ladder = spec.opponents()[checked_bot(self.level, spec)], spec.ladder()
        assert ladder is not None
        attention = Random(f"{self.seed}/{known.actor}/{ladder.spell(known)}").random()
        strategy = _strategy(spec, int(opponent.skill + attention))
        assert strategy is not None
        return opponent.habit(known, rng, strategy)


def _strategy(spec: GameSpec, level: int) -> Strategy | None:
    """The game's strongest that is not above this level. With none, the bot plays at random."""
    return next(filter(None, map(spec.strategies().get, LEVELS[level:0:-1])), None)


def is_shipped(name: str, spec: GameSpec) -> bool:
    """Whether it is a level or one of the game's opponents, not a programmer's own bot."""
    return name in LEVELS or name in spec.opponents()


def checked_bot(name: object, spec: GameSpec | None = None) -> str:
    """A level, or an opponent of this game. With no game, of any."""
    specs = [spec] if spec else all_games().values()
    if isinstance(name, str) and any(is_shipped(name, it) for it in specs):
        return name
    return checked_among("There is no bot {name}; {hint}", name, LEVELS)


def searches(bot: str, spec: GameSpec) -> bool:
    """Whether it ever thinks as `expert` does."""
    opponent = spec.opponents().get(bot)
    return opponent.skill > LEVELS.index("medium") if opponent else bot == "expert"


def new_bot(level: str, seed: int | None = None) -> Bot:
    """A "random", "easy", "medium" or "expert" bot, or a ladder's opponent by its id.

    One seed gives the same choices in any process.
    """
    return Bot(checked_bot(level), secrets.randbits(64) if seed is None else seed)
