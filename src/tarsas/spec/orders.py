"""Standing orders: what a player has told the table to decide for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tarsas.core.game import Game
from tarsas.core.models import Model
from tarsas.words.narrator import Option
from tarsas.words.voice import Voice


@dataclass(frozen=True)
class StandingOrders:
    # One player's orders. Its defaults are what a person at a page starts with.
    model: type[Model]
    # The move that these orders make for the seat to move, or None to ask. It reads no rival's secret.
    obey: Callable[[Game[Any], Any], str | None]
    # The orders that a player sets in a dialog.
    options: Callable[[Voice], Sequence[Option]]
    # As JSON, the orders of one who is asked every decision.
    none: str
    # The keys of orders for one occasion. An undo drops them, and so does the next game.
    one_off: frozenset[str]
