"""Kocka Burger's die and deck, for a real table."""

from tarsas.core.draws import Draw
from tarsas.core.game import Game
from tarsas.games.burger.rules.events import Dealt
from tarsas.games.burger.rules.state import State


def next_draw(game: Game[State]) -> Draw:
    if game.state.phase == "roll":
        return Draw("dice", game.state.turn)
    # Whichever guest it is, the place is the same.
    events = next(game.copy().steps(game.legal()[0]))
    return Draw("card", place=next(event.place for event in events if isinstance(event, Dealt)))
