"""What a hand of cards is worth to a player, given the guests in the queues and the race for them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tarsas.games.burger.bots.weights import Weights
from tarsas.games.burger.rules.diner import COUNTER_ROWS, Cards, Diner
from tarsas.games.burger.rules.state import Queue, State

# Later orders are too uncertain to keep cards for.
ORDERS_PLANNED = 4


class Menu:
    """An edition's orders, in forms that are quick to compare.

    Packed cards are an integer with a run of bits for each kind and a bit for each card, so that
    `order & ~hand` is what an order still needs.
    """

    def __init__(self, diner: Diner, scoring: str) -> None:
        self._run = max(count for order in diner.orders.values() for count in order.values())
        self._shift = {kind: place * self._run for place, kind in enumerate(diner.board.kinds)}
        self.packed = {guest: self.pack(order) for guest, order in diner.orders.items()}
        self.longest = max(order.bit_count() for order in self.packed.values())
        points = dict.fromkeys(diner.orders, 1) if scoring == "guests" else diner.prices
        a_card = sum(points.values()) / sum(order.bit_count() for order in self.packed.values())
        # In cards, so that the weights suit any prices. If all is free, the orders are still worth filling.
        self.worth = {guest: score / a_card if a_card else 1.0 for guest, score in points.items()}

    def pack(self, cards: Cards) -> int:
        packed, run, shift = 0, self._run, self._shift
        for kind, count in cards.items():
            packed |= (1 << (count if count < run else run)) - 1 << shift[kind]
        return packed


@lru_cache(maxsize=16)
def menu_of(diner: Diner, scoring: str) -> Menu:
    return Menu(diner, scoring)


class Hope(NamedTuple):
    """A guest as one player sees them."""

    packed: int
    order: Cards
    # The guest's worth, less for standing back in the queue or near the door.
    worth: float
    # The share of that to count on, by the number of cards missing.
    odds: tuple[float, ...]


class Prospects:
    """One player's hopes of the guests on the board."""

    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self._orders, self._weights = state.diner.orders, weights
        self._menu = menu = menu_of(state.diner, state.options.scoring)
        self._rivals = [menu.pack(hand) for other, hand in enumerate(state.hands) if other != seat]
        self._odds = _odds(menu.longest, weights)
        self._by_queue = [self._hopes_of(queue) for queue in state.queues]
        self._hopes = [hope for hopes in self._by_queue for hope in hopes]

    def worth(self, hand: Cards) -> float:
        return self._worth(hand, self._hopes)

    def worth_if(self, hand: Cards, number: int, queue: Queue) -> float:
        """The hand's worth, were this queue to stand at this till."""
        others = [hope for other, hopes in enumerate(self._by_queue) if other != number for hope in hopes]
        return self._worth(hand, others + self._hopes_of(queue))

    def wanted(self) -> set[str]:
        return {kind for hope in self._hopes for kind in hope.order}

    def _hopes_of(self, queue: Queue) -> list[Hope]:
        weights, hopes = self._weights, []
        nearness = weights.uncalled
        if queue.at_counter:
            lateness = (queue.row / (len(COUNTER_ROWS) - 1)) ** 2
            hopes.append(self._hope(queue.at_counter, 1 - weights.last_row * lateness))
            # The nearer that guest is to the door, the sooner the next one's turn comes.
            nearness *= weights.guest_ahead ** (1 - queue.row / len(COUNTER_ROWS))
        for guest in queue.waiting:
            hopes.append(self._hope(guest, nearness))
            nearness *= weights.guest_ahead
        return hopes

    def _hope(self, guest: str, nearness: float) -> Hope:
        packed = self._menu.packed[guest]
        rival_lacks = min([(packed & ~hand).bit_count() for hand in self._rivals])
        return Hope(packed, self._orders[guest], self._menu.worth[guest] * nearness, self._odds[rival_lacks])

    def _worth(self, hand: Cards, hopes: Sequence[Hope]) -> float:
        """The most promising order takes its cards, then the best for what is left, and so on."""
        weights, pack = self._weights, self._menu.pack
        cards, hopes = dict(hand), list(hopes)
        total, share, lacking = 0.0, 1.0, ~pack(hand)
        for _ in range(min(ORDERS_PLANNED, len(hopes))):
            values = [worth * odds[(packed & lacking).bit_count()] for packed, _, worth, odds in hopes]
            best = max(values)
            total += share * best
            share *= weights.next_order
            packed, order, _, _ = hopes.pop(values.index(best))
            if packed & ~lacking:
                for kind, count in order.items():
                    if cards.get(kind, 0) > count:
                        cards[kind] -= count
                    else:
                        cards.pop(kind, None)
                lacking = ~pack(cards)
        # Only a card that some guest still wants counts, so there is an end to hoarding.
        wanted = 0
        for hope in hopes:
            wanted |= hope.packed
        return total + weights.spare_card * (wanted & ~lacking).bit_count()


@lru_cache(maxsize=16)
def _odds(longest: int, weights: Weights) -> list[tuple[float, ...]]:
    """By the cards that the nearest rival lacks, then by one's own."""
    lacks = range(longest + 1)
    return [
        tuple(
            weights.in_hand * weights.card_missing**own / (1 + weights.race ** (rival - own + 1))
            for own in lacks
        )
        for rival in lacks
    ]
