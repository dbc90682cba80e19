"""A game at one keyboard: who sits where, the dice, the bots and the standing orders."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tarsas.bots.entrants import Entrant
from tarsas.core.events import Event
from tarsas.core.game import Game
from tarsas.core.models import Model, parse
from tarsas.core.rules import CHANCE
from tarsas.spec import GameSpec


@dataclass
class Sitting:
    spec: GameSpec
    game: Game[Any]
    # None is a person.
    bots: tuple[Entrant | None, ...]
    seed: int
    language: str
    # The standing orders that each person has changed.
    orders: dict[int, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._players = {seat: bot.player(self.seed + seat) for seat, bot in enumerate(self.bots) if bot}

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def shares_secrets(self) -> bool:
        """Whether people who keep secrets from one another are looking at the same screen."""
        return len(self.people) > 1 and self.game.setup.rules.forget is not None

    @property
    def viewers(self) -> list[int]:
        """The seats whose secrets may be on the screen."""
        return [] if self.shares_secrets else self.people

    def rng(self, purpose: str) -> Random:
        """It follows from the seed and the move's number, so leaving and resuming changes no roll."""
        return Random(f"{self.seed}/{purpose}/{self.game.move_count}")

    def play(self, move: str) -> list[Event]:
        """On a copy, so that an interruption never leaves half a move."""
        after = self.game.copy()
        events = [event.seen_by(self.viewers) for step in after.steps(move) for event in step]
        self.game = after
        return events

    def orders_of(self, seat: int) -> Model | None:
        standing = self.spec.standing_orders()
        return parse(standing.model, self.orders.get(seat, {}), "orders") if standing else None

    def give_orders(self, seat: int, settings: Mapping[str, object]) -> None:
        self.orders[seat] = {**self.orders.get(seat, {}), **settings}

    def unasked(self) -> str | None:
        """The next move, unless a person must be asked for it."""
        seat = self.game.actor
        if seat == CHANCE:
            return self.game.draw(self.rng("chance"))
        assert isinstance(seat, int)
        if seat in self._players:
            return self._players[seat].choose(self.game)
        standing = self.spec.standing_orders()
        move = standing and standing.obey(self.game, self.orders_of(seat))
        return move if move and move in self.game.legal() else None
