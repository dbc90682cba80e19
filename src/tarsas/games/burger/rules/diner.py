"""Tables worked out once for an edition, so that listing moves is mostly looking them up."""

from collections.abc import Mapping
from itertools import combinations_with_replacement
from typing import NamedTuple

from tarsas.games.burger.rules.board import DIE, START, Board

GUESTS_A_TILL = 3
COUNTER_ROWS = "GHIJ"
WAITING_ROWS = "KLM"

# Ingredient cards by kind, with no zeros. Never changed in place, so copies of a state share them.
Cards = Mapping[str, int]


class OpenFloor(NamedTuple):
    """What one roll offers from one field when no pawn is in the way and no guest can be served."""

    moves: tuple[str, ...]
    ends: int
    # The fields on which a pawn might be in the way, and the queue and bit of each till in reach.
    crossed: int
    tills: tuple[tuple[int, int], ...]


class Diner:
    def __init__(self, board: Board, orders: Mapping[str, Cards], prices: Mapping[str, int]) -> None:
        self.board = board
        self.orders = orders
        self.prices = prices
        # Queues are numbered from 0, left to right.
        self.columns = tuple(map(board.column, board.tills))
        self.queue_at_till = {till: queue for queue, till in enumerate(board.tills)}
        self.calls = tuple(f"call {column}" for column in self.columns)
        self.queue_called = {call: queue for queue, call in enumerate(self.calls)}
        self.deals = {guest: f"deal {guest}" for guest in orders}
        self.trades = {
            (first, second): tuple(f"trade {first} {second} {taken}" for taken in board.kinds)
            for first, second in combinations_with_replacement(board.kinds, 2)
        }
        # For each field and roll, the bit and the move of every field in reach on an empty floor.
        self.walks = {origin: [(), *(self._walks(origin, roll) for roll in DIE)] for origin in board.fields}
        self.open_floor = {
            origin: {roll: self._open_floor(origin, roll) for roll in DIE} for origin in board.fields
        }
        self.walked_to = {f"move {field}": field for field in board.fields}

    def _walks(self, origin: str, roll: int) -> tuple[tuple[int, str], ...]:
        board = self.board
        ends = board.reach(origin, roll, 0) & board.ends(origin)
        return tuple((board.bit[field], f"move {field}") for field in board.fields if board.bit[field] & ends)

    def _open_floor(self, origin: str, roll: int) -> OpenFloor:
        board, walks = self.board, dict(self.walks[origin][roll])
        tills = [
            (queue, board.bit[till]) for queue, till in enumerate(board.tills) if board.bit[till] in walks
        ]
        for _, bit in tills:
            del walks[bit]
        crossed = 0
        for steps in range(1, roll):
            crossed |= board.reach(origin, steps, 0)
        return OpenFloor(tuple(walks.values()), sum(walks), crossed & ~board.bit[START], tuple(tills))
