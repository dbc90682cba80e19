"""Counting ingredient cards."""

from tarsas.games.burger.rules.diner import Cards


def plus(hand: Cards, kind: str) -> Cards:
    return {**hand, kind: hand.get(kind, 0) + 1}


def minus(hand: Cards, cards: Cards) -> Cards:
    """The hand without these cards. Of an order less a hand, it is what the order still needs."""
    return {kind: rest for kind, held in hand.items() if (rest := held - cards.get(kind, 0)) > 0}


def covers(hand: Cards, order: Cards) -> bool:
    # A loop, since `all` with a generator takes three times as long on this hot path.
    for kind, needed in order.items():  # noqa: SIM110
        if hand.get(kind, 0) < needed:
            return False
    return True
