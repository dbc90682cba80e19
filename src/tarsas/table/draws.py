"""Which of chance's moves people enter at a real table, and which are left to the server."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tarsas.core.draws import Draw
from tarsas.core.game import Game
from tarsas.core.rules import CHANCE
from tarsas.games import find_game
from tarsas.table.state import Seat


def people_playing(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_person and not seat.bot]


def next_draw(game: Game[Any]) -> Draw | None:
    draws = find_game(game.setup.rules.game).draws()
    return draws(game) if draws and game.actor == CHANCE else None


def is_secret_deal(game: Game[Any]) -> bool:
    return (draw := next_draw(game)) is not None and draw.kind == "secret"


def left_to_people(game: Game[Any], seats: Sequence[Seat]) -> Draw | None:
    """A bot's dice owe nothing to the printed set, but its cards must come off the same decks."""
    draw = next_draw(game) if people_playing(seats) else None
    if draw and draw.kind == "dice" and draw.seat is not None and seats[draw.seat].bot:
        return None
    return draw


def lasting_dice(game: Game[Any], seed: int) -> Random:
    """A roll follows from how many came before it, so correcting one's own die rerolls no bot's."""
    verb = game.legal()[0].partition(" ")[0]
    return Random(f"{seed}/{verb}/{sum(move.startswith(verb) for move in game.moves())}")
