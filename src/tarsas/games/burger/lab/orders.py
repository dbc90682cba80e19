"""What kind of thing a guest wants, told from the cards, so that a dish may have any name."""

from tarsas.games.burger.rules.edition import Edition

# Rule 2.
HAMBURGER = sorted(("bun", "patty", "lettuce", "ketchup", "mustard"))
DRINKS = frozenset(("cola", "light-cola", "coffee"))


def cards_wanted(edition: Edition, guest: str) -> int:
    return sum(edition.diner.orders[guest].values())


def wants_a_burger(edition: Edition, guest: str) -> bool:
    """A burger is a bun with something in it."""
    return any("bun" in needs and len(needs) > 1 for needs in _recipes(edition, guest))


def wants_the_hamburger(edition: Edition, guest: str) -> bool:
    return HAMBURGER in map(sorted, _recipes(edition, guest))


def wants_food_and_a_drink(edition: Edition, guest: str) -> bool:
    return {DRINKS.issuperset(needs) for needs in _recipes(edition, guest)} == {True, False}


def _recipes(edition: Edition, guest: str) -> list[tuple[str, ...]]:
    return [edition.menu[dish].needs for dish in edition.guests[guest]]
