"""What the guests and prices of an edition show to be wrong, without any game."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from tarsas.games.burger.lab import orders
from tarsas.games.burger.rules.edition import Edition
from tarsas.spec.study import Fault

# Shares of the deck.
MOST_ONE_CARD = Fraction(6, 48)
LEAST_WISHES = {
    "Few burgers": (orders.BURGER, Fraction(24, 48)),
    "Few hamburgers": (orders.HAMBURGER, Fraction(10, 48)),
    "Few meals": (orders.MEAL, Fraction(20, 48)),
}
FALLING_RATE = "Long orders pay less"


def faults(edition: Edition) -> list[Fault]:
    return [*guest_faults(edition), *price_faults(edition)]


def unchecked(edition: Edition) -> Iterator[str]:
    yield from (title for title, (wish, _) in LEAST_WISHES.items() if not wish.fits(edition))
    if len(_rates(edition)) == 1:
        yield FALLING_RATE


def guest_faults(edition: Edition) -> Iterator[Fault]:
    deck = len(edition.guests)
    quick = sum(orders.cards_wanted(edition, guest) == 1 for guest in edition.guests)
    if quick > (most := math.floor(MOST_ONE_CARD * deck)):
        yield Fault(
            "One-card guests",
            f"{quick} of {deck} guests want one card, so there is little to gather. At most {most} should.",
            float(Fraction(quick, deck) - MOST_ONE_CARD),
        )
    for title, (wish, share) in LEAST_WISHES.items():
        wanting = sum(wish.is_of(edition, guest) for guest in edition.guests)
        if wish.fits(edition) and wanting < (least := math.ceil(share * deck)):
            yield Fault(
                title,
                f"{wanting} of {deck} guests want {wish.words}. At least {least} should.",
                float(share - Fraction(wanting, deck)),
            )


def price_faults(edition: Edition) -> list[Fault]:
    """No order pays less for a card than a shorter one does. The steepest fall is told."""
    rates = _rates(edition)
    falls = [
        Fault(
            FALLING_RATE,
            f"A card earns up to {round(before):,} Ft in an order of {short}, "
            f"but as little as {round(after):,} Ft in one of {long}.",
            float(1 - after / before),
        )
        for short, long in combinations(sorted(rates), 2)
        if (before := max(rates[short])) > (after := min(rates[long]))
    ]
    return sorted(falls, key=lambda fault: -fault.size)[:1]


def _rates(edition: Edition) -> dict[int, list[Fraction]]:
    """What a card earns in the orders of each length."""
    rates: dict[int, list[Fraction]] = {}
    for guest, price in edition.diner.prices.items():
        cards = orders.cards_wanted(edition, guest)
        rates.setdefault(cards, []).append(Fraction(price, cards))
    return rates
