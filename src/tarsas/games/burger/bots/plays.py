"""The ways to play a turn to its end. A search steps from the start of one turn to the start of the next."""

from collections.abc import Iterator

from tarsas.core.moves import SKIP
from tarsas.games.burger.bots.features import guests_in
from tarsas.games.burger.bots.prospects import menu_of
from tarsas.games.burger.rules import RULES
from tarsas.games.burger.rules.board import DIE
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.meeting import choices
from tarsas.games.burger.rules.moving import moves_and_calls
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn

# Of the hundreds of trades, those towards this many orders are tried where a pawn arrives on START.
ORDERS_TRADED_FOR = 2


def ends(state: State, move: str, breadth: int = ORDERS_TRADED_FOR) -> list[State]:
    """Where the move and the choices after it can lead. Whoever a call would deal in is left out."""
    after = state.copy()
    RULES.phases[state.phase].play(after, move)
    if after.phase == "meet":
        return [end for choice in choices(after) for end in ends(after, choice)]
    if after.phase == "trade-on-arrival" or after.phase == state.phase == "trade":
        # Once a run of trades has begun, it goes on towards the best order alone.
        further = trades(after, breadth if state.phase == "move" else 1)
        return [end for trade in (SKIP, *further) for end in ends(after, trade)]
    if after.phase == "refill":
        end_turn(after)
    return [after]


def next_turn(start: State, found: list[State]) -> list[list[int]]:
    """Adds the ends of the turn to `found`, each once, and gives the places of those that each roll offers."""
    rolled = start.copy()
    rolled.phase, rolled.actor = "move", start.turn
    places: dict[str, range] = {}
    by_roll = []
    for rolled.roll in DIE:
        offered: list[int] = []
        for move in moves_and_calls(rolled):
            if move not in places:
                first = len(found)
                found += ends(rolled, move)
                places[move] = range(first, len(found))
            offered += places[move]
        by_roll.append(offered)
    return by_roll


def trades(state: State, breadth: int) -> list[str]:
    """For each of the most promising orders, the two cards least in demand for the one most in demand."""
    hand, orders = state.hands[state.turn], state.diner.orders
    menu = menu_of(state.diner, state.options.scoring)
    lacking = ~menu.pack(hand)
    promise = {
        guest: (menu.worth[guest] + 0.1) * 0.7 ** (ahead + (menu.packed[guest] & lacking).bit_count())
        for queue in state.queues
        for ahead, guest in enumerate(guests_in(queue))
    }

    def demand(card: tuple[str, int]) -> float:
        """For the nth card of a kind."""
        return sum([value for guest, value in promise.items() if orders[guest].get(card[0], 0) >= card[1]])

    def towards(guest: str) -> Iterator[str]:
        spare = minus(hand, orders[guest])
        tops = [(kind, hand[kind] - depth) for kind in sorted(spare) for depth in range(min(spare[kind], 2))]
        needed = [(kind, hand.get(kind, 0) + 1) for kind in minus(orders[guest], hand)]
        if len(tops) > 1:
            given = sorted(kind for kind, _ in sorted(tops, key=demand)[:2])
            for taken, _ in sorted(needed, key=demand, reverse=True)[: 1 + breadth // 3]:
                yield f"trade {given[0]} {given[1]} {taken}"

    unfilled = [guest for guest in promise if menu.packed[guest] & lacking]
    best = sorted(unfilled, key=promise.__getitem__, reverse=True)[:breadth]
    return list(dict.fromkeys(trade for guest in best for trade in towards(guest)))
