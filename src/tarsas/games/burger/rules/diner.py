"""Tables worked out once for an edition, so that listing moves is mostly looking them up."""

from collections.abc import Mapping
from itertools import combinations_with_replacement

from tarsas.games.burger.rules.board import DIE, Board

GUESTS_A_TILL = 3
COUNTER_ROWS = "GHIJ"
WAITING_ROWS = "KLM"

# Ingredient cards by kind, with no zeros. Never changed in place, so copies of a state share them.
Cards = Mapping[str, int]


class Diner:
    def __init__(self, board: Board, orders: Mapping[str, Cards], prices: Mapping[str, int]) -> None:
        self.board = board
        self.orders = orders
        self.prices = prices
        # Queues are numbered from 0, left to right.
        self.columns = tuple(map(board.column, board.tills))
        self.queue_at_till = {till: queue for queue, till in enumerate(board.tills)}
        self.till_bits = board.bits(board.tills)
        self.calls = tuple(f"call {column}" for column in self.columns)
        self.queue_called = {call: queue for queue, call in enumerate(self.calls)}
        self.deals = {guest: f"deal {guest}" for guest in orders}
        self.trades = {
            (first, second): tuple(f"trade {first} {second} {taken}" for taken in board.kinds)
            for first, second in combinations_with_replacement(board.kinds, 2)
        }
        # For each field and roll, the bit and the move of every field in reach on an empty floor.
        self.walks = {origin: [(), *(self._walks(origin, roll) for roll in DIE)] for origin in board.fields}

    def _walks(self, origin: str, roll: int) -> tuple[tuple[int, str], ...]:
        board = self.board
        ends = board.reach(origin, roll, 0) & board.ends(origin)
        return tuple((board.bit[field], f"move {field}") for field in board.fields if board.bit[field] & ends)
