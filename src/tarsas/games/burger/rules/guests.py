"""Dealing, calling and serving guests (rules 4, 15 and 19–21)."""

from collections.abc import Sequence

from tarsas.core.moves import word_of
from tarsas.core.rules import CHANCE, Phase
from tarsas.games.burger.rules.diner import COUNTER_ROWS, GUESTS_A_TILL, WAITING_ROWS
from tarsas.games.burger.rules.events import Called, Dealt, Served
from tarsas.games.burger.rules.hands import covers, minus
from tarsas.games.burger.rules.state import Queue, State
from tarsas.games.burger.rules.turns import begin_turn, end_turn


def deals(state: State) -> Sequence[str]:
    moves = state.diner.deals
    return tuple([moves[guest] for guest in state.deck])


def _deal(state: State, guest: str, number: int) -> None:
    queue = state.queues[number]
    state.set_queue(number, Queue(queue.at_counter, queue.row, (*queue.waiting, guest)))
    place = state.deck.index(guest)
    state.deck = state.deck[:place] + state.deck[place + 1 :]
    state.to_come -= 1
    if state.tell:
        state.tell(Dealt(guest, f"{WAITING_ROWS[len(queue.waiting)]}{state.diner.columns[number]}"))


def first_deal(state: State, move: str) -> None:
    """Row by row: K4, K5, K6, K7, L4 … M7 (rule 4)."""
    dealt = len(state.diner.orders) - len(state.deck)
    _deal(state, word_of(move), dealt % len(state.queues))
    if dealt + 1 == GUESTS_A_TILL * len(state.queues):
        begin_turn(state, 0)


def refill(state: State, move: str) -> None:
    _deal(state, word_of(move), state.refill)
    end_turn(state)


def call(state: State, number: int) -> None:
    """K comes to G; a guest at the counter goes one row on, and from J out of the game (rules 19 and 20)."""
    guest, row, waiting = state.queues[number]
    owed_a_guest = guest is None and state.to_come > 0
    if guest is None:
        guest = waiting[0]
        queue = Queue(guest, 0, waiting[1:])
    elif row + 1 < len(COUNTER_ROWS):
        queue = Queue(guest, row + 1, waiting)
    else:
        queue = Queue(None, 0, waiting)
        state.left += (guest,)
    state.set_queue(number, queue)
    if state.tell:
        new_row = COUNTER_ROWS[queue.row] if queue.at_counter else None
        state.tell(Called(state.turn, guest, state.diner.columns[number], new_row))
    if owed_a_guest:
        state.phase, state.actor, state.refill = "refill", CHANCE, number
    else:
        end_turn(state)


def can_serve(state: State, seat: int, number: int) -> bool:
    """Only the guest at the counter, and only with the whole order (rules 15 and 21)."""
    guest = state.queues[number].at_counter
    return guest is not None and covers(state.hands[seat], state.diner.orders[guest])


def serve(state: State, seat: int, number: int) -> None:
    guest, _, waiting = state.queues[number]
    assert guest is not None
    state.hands[seat] = minus(state.hands[seat], state.diner.orders[guest])
    state.served[seat] += (guest,)
    state.set_queue(number, Queue(None, 0, waiting))
    if state.tell:
        state.tell(Served(seat, guest, state.diner.prices[guest]))


DEAL = Phase(deals, first_deal)
REFILL = Phase(deals, refill)
