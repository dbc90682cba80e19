"""The auction for the right to move first (rules 9 and 10)."""

from collections.abc import Sequence

from tarsas.core.moves import ONLY_SKIP, SKIP
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.bidding import answer, bids, close_bidding, open_bidding
from tarsas.games.goals.rules.events import Declined, Entered, StartsRound
from tarsas.games.goals.rules.money import THOUSAND
from tarsas.games.goals.rules.rounds import begin_turn
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.top_order import topmost

ENTRY_FEE = 1000


def entries(state: State) -> Sequence[str]:
    return ("enter", SKIP) if state.clubs[state.queue[0]].cash >= ENTRY_FEE else ONLY_SKIP


def enter(state: State, move: str) -> None:
    seat, state.queue = state.queue[0], state.queue[1:]
    if move != SKIP:
        state.clubs[seat].cash -= ENTRY_FEE
        state.entrants += (seat,)
    if state.tell:
        state.tell(Declined(seat, state.phase) if move == SKIP else Entered(seat, -ENTRY_FEE))
    if state.queue:
        state.actor = state.queue[0]
    elif len(state.entrants) > 1:
        order = state.clockwise(topmost(state, state.entrants))
        open_bidding(state, "first-move-bid", tuple([seat for seat in order if seat in state.entrants]))
    else:
        _start(state, topmost(state, state.entrants or state.clockwise(0)))


def first_move_bids(state: State) -> Sequence[str]:
    """While there is no bid, only a player with no cash may skip."""
    must_open = state.bidder is None and state.clubs[state.queue[0]].cash > 0
    return bids(state, state.bid + THOUSAND, () if must_open else ONLY_SKIP)


def bid(state: State, move: str) -> None:
    answer(state, move)
    if len(state.queue) == 1:
        _start(state, state.queue[0])


def _start(state: State, seat: int) -> None:
    """Only the starter pays: their own last bid, if any."""
    price = close_bidding(state)
    state.clubs[seat].cash -= price
    if state.tell:
        state.tell(StartsRound(seat, -price, len(state.entrants)))
    state.entrants = ()
    begin_turn(state, seat)


ENTRY = Phase(entries, enter)
BID = Phase(first_move_bids, bid)
