"""What a game of Kocka Burger should bring into play, and how much of it the served orders did."""

from tarsas.core.game import Game
from tarsas.games.burger.lab.orders import cards_wanted, wants_a_burger, wants_the_hamburger
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.study import MECHANISMS, Notes
from tarsas.words.voice import Voice


def mechanisms(edition: Edition) -> dict[str, str]:
    words = Lexicon(edition, Voice())
    return {
        "gathering": "Orders of several cards",
        "steal": "Stealing",
        "stop": "Sending to STOP",
        "trade": "Trading",
        **{f"dish:{dish}": words.food(dish) for dish in edition.menu},
        **{f"card:{kind}": f"{words.food(kind)} cards" for kind in edition.floor.kinds},
    }


def note_orders(game: Game[State], notes: Notes) -> None:
    """An ingredient that is fetched but never served is of no use."""
    state, edition = game.state, game.setup.edition
    assert isinstance(edition, Edition)
    served = [guest for guests in state.served for guest in guests]
    for guest in served:
        notes.add("burger-orders", wants_a_burger(edition, guest))
    for guest in (*served, *state.left):
        notes.add("walk-out-share", guest in state.left)
    notes.add("hamburger-served", any(wants_the_hamburger(edition, guest) for guest in served))
    notes.add(MECHANISMS, any(cards_wanted(edition, guest) > 1 for guest in served), "gathering")
    for dish in edition.menu:
        notes.add(MECHANISMS, any(dish in edition.guests[guest] for guest in served), f"dish:{dish}")
    for kind in edition.floor.kinds:
        notes.add(MECHANISMS, any(kind in state.diner.orders[guest] for guest in served), f"card:{kind}")
