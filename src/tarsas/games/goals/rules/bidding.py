"""The rotating queue of both auctions. Whoever is asked raises and goes to the back, or drops out."""

from collections.abc import Sequence

from tarsas.core.moves import SKIP, amounts, number_of
from tarsas.games.goals.rules.events import BidMade, Declined
from tarsas.games.goals.rules.money import THOUSAND, Money
from tarsas.games.goals.rules.state import State


def open_bidding(state: State, phase: str, bidders: tuple[int, ...]) -> None:
    state.phase, state.queue, state.actor = phase, bidders, bidders[0]
    state.bid, state.bidder = 0, None


def bids(state: State, least: Money, others: tuple[str, ...]) -> Sequence[str]:
    return amounts(("bid",), range(least, state.clubs[state.queue[0]].cash + 1, THOUSAND), others)


def answer(state: State, move: str) -> None:
    seat, rest = state.queue[0], state.queue[1:]
    if move == SKIP:
        state.queue = rest
        if state.tell:
            state.tell(Declined(seat, state.phase))
    else:
        state.queue = (*rest, seat)
        state.bid, state.bidder = number_of(move), seat
        if state.tell:
            state.tell(BidMade(seat, state.bid))
    if state.queue:
        state.actor = state.queue[0]


def close_bidding(state: State) -> Money:
    """Ends the auction, and gives the high bid."""
    price = state.bid
    state.queue, state.bid, state.bidder = (), 0, None
    return price
