"""What the guests and prices of an edition show to be wrong, without any game."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise

from tarsas.games.burger.lab import orders
from tarsas.games.burger.rules.edition import Edition
from tarsas.spec.study import Fault

# Shares of the deck.
MOST_ONE_CARD = Fraction(6, 48)
LEAST_BURGERS = Fraction(24, 48)
LEAST_HAMBURGERS = Fraction(10, 48)
LEAST_MEALS = Fraction(20, 48)


def faults(edition: Edition) -> list[Fault]:
    return [*guest_faults(edition), *price_faults(edition)]


def guest_faults(edition: Edition) -> Iterator[Fault]:
    deck = len(edition.guests)
    quick = sum(orders.cards_wanted(edition, guest) == 1 for guest in edition.guests)
    if quick > (most := math.floor(MOST_ONE_CARD * deck)):
        yield Fault(
            "One-card guests",
            f"{quick} of {deck} guests want one card, so there is little to gather. At most {most} should.",
        )
    wishes: list[tuple[str, str, Callable[[Edition, str], bool], Fraction]] = [
        ("Few burgers", "a burger", orders.wants_a_burger, LEAST_BURGERS),
        ("Few hamburgers", "the five-card hamburger", orders.wants_the_hamburger, LEAST_HAMBURGERS),
        ("Few meals", "food and a drink", orders.wants_food_and_a_drink, LEAST_MEALS),
    ]
    for title, wish, wants, share in wishes:
        wanting = sum(wants(edition, guest) for guest in edition.guests)
        if wanting < (least := math.ceil(share * deck)):
            yield Fault(title, f"{wanting} of {deck} guests want {wish}. At least {least} should.")


def price_faults(edition: Edition) -> Iterator[Fault]:
    """No order pays less for a card than a shorter one does."""
    rates: dict[int, list[Fraction]] = {}
    for guest, price in edition.diner.prices.items():
        cards = orders.cards_wanted(edition, guest)
        rates.setdefault(cards, []).append(Fraction(price, cards))
    for short, long in pairwise(sorted(rates)):
        if (before := max(rates[short])) > (after := min(rates[long])):
            yield Fault(
                "Long orders pay less",
                f"A card earns up to {round(before):,} Ft in an order of {short}, "
                f"but as little as {round(after):,} Ft in one of {long}.",
            )
            return
