"""Borrowing before the move, and going to a field (rules 12–14)."""

from collections.abc import Sequence
from functools import lru_cache

from tarsas.core.moves import number_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.events import Went
from tarsas.games.goals.rules.loans import BEFORE_MOVING, borrow, loans
from tarsas.games.goals.rules.state import State


def free_fields(state: State) -> tuple[str, ...]:
    taken = 0
    for seat in state.moved:
        taken |= 1 << (state.clubs[seat].row or 0)
    return _free_rows(len(state.edition.column(state.round)), taken)


@lru_cache(maxsize=1024)
def _free_rows(rows: int, taken: int) -> tuple[str, ...]:
    """`taken` has a bit for each row."""
    return tuple([f"go {row}" for row in range(1, rows + 1) if not taken >> row & 1])


def go(state: State, move: str) -> None:
    seat, row = state.turn, number_of(move)
    state.clubs[seat].row = row
    state.moved += (seat,)
    state.phase = state.edition.column(state.round)[row - 1]
    if state.tell:
        state.tell(Went(seat, state.phase))


def loans_and_free_fields(state: State) -> Sequence[str]:
    return loans(state, state.turn, BEFORE_MOVING) + free_fields(state)


def borrow_or_go(state: State, move: str) -> None:
    if move.startswith("go"):
        go(state, move)
    else:
        borrow(state, state.turn, number_of(move), BEFORE_MOVING.notes_a_dollar)
        state.phase = "go"


GO = Phase(free_fields, go)
BORROW_OR_GO = Phase(loans_and_free_fields, borrow_or_go)
