"""The ways to play a turn to its end. A search steps from the start of one turn to the start of the next."""

from collections.abc import Iterator, Sequence

from tarsas.core.moves import SKIP
from tarsas.games.burger.bots.prospects import packed_orders
from tarsas.games.burger.rules import RULES
from tarsas.games.burger.rules.board import DIE
from tarsas.games.burger.rules.diner import COUNTER_ROWS, Cards
from tarsas.games.burger.rules.hands import covers, minus
from tarsas.games.burger.rules.meeting import choices
from tarsas.games.burger.rules.moving import moves_and_calls
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn

TRADING = ("trade", "trade-on-arrival")
# Of the hundreds of trades, those towards this many orders are tried: when it is time to trade, and
# beforehand, as a reason to go to START. A run of trades goes on towards the best order alone.
ORDERS_TRADED_FOR, ORDERS_WALKED_FOR, LONGEST_RUN = 6, 2, 5


def worth_trying(state: State, breadth: int = ORDERS_TRADED_FOR) -> Sequence[str]:
    """The mover's legal moves, less idle trades and the sparing of a rival."""
    if state.phase in TRADING:
        return (SKIP, *_trades(state, breadth))
    return choices(state)[:-1] if state.phase == "meet" else moves_and_calls(state)


def ends(state: State, move: str, run: int = 0) -> list[State]:
    """Where the move and the choices after it can lead. Whoever a call would deal in is left out."""
    after = state.copy()
    RULES.phases[state.phase].play(after, move)
    if after.phase == "refill":
        end_turn(after)
    elif after.turn == state.turn and isinstance(after.actor, int):
        breadth = ORDERS_WALKED_FOR if state.phase == "move" else int(run < LONGEST_RUN)
        return [end for choice in worth_trying(after, breadth) for end in ends(after, choice, run + 1)]
    return [after]


def next_turn(start: State, found: list[State]) -> list[list[int]]:
    """Adds the turn's ends to `found`, each once, and gives the places of those that each roll offers."""
    if start.actor is None:
        found.append(start)
        return [[len(found) - 1]] * len(DIE)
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


def calls_left(state: State) -> int:
    """How many calls would empty the board. It never rises but by a deal, and at 0 the game is over."""
    rows, calls = len(COUNTER_ROWS), 0
    for guest, row, waiting in state.queues:
        calls += (rows + 1) * len(waiting) + (rows - row if guest else 0)
    return calls


def promise(state: State, hand: Cards) -> dict[str, float]:
    """A rough rating of each guest on the board for this hand: the dearer, nearer and fuller, the better."""
    orders = packed_orders(state.diner, state.options.scoring)
    lacking = ~orders.pack(hand)
    return {
        guest: (orders.worth[guest] + 0.1) * 0.7 ** (ahead + (orders.packed[guest] & lacking).bit_count())
        for queue in state.queues
        for ahead, guest in enumerate(queue.guests())
    }


def _trades(state: State, breadth: int) -> list[str]:
    """For each of the most promising orders, the two cards least in demand for the one most in demand."""
    hand, orders = state.hands[state.turn], state.diner.orders
    rated = promise(state, hand)

    def demand(card: tuple[str, int]) -> int:
        """For the nth card of a kind. A whole number, since Pythons differ in how they sum floats."""
        kind, nth = card
        return sum(
            [int(1e6 * rating) for guest, rating in rated.items() if orders[guest].get(kind, 0) >= nth]
        )

    def towards(guest: str) -> Iterator[str]:
        spare = minus(hand, orders[guest])
        tops = [(kind, hand[kind] - depth) for kind in sorted(spare) for depth in range(min(spare[kind], 2))]
        needed = [(kind, hand.get(kind, 0) + 1) for kind in minus(orders[guest], hand)]
        if len(tops) > 1:
            given = sorted(kind for kind, _ in sorted(tops, key=demand)[:2])
            for taken, _ in sorted(needed, key=demand, reverse=True)[: 1 + breadth // 3]:
                yield f"trade {given[0]} {given[1]} {taken}"

    unfilled = [guest for guest in rated if not covers(hand, orders[guest])]
    best = sorted(unfilled, key=rated.__getitem__, reverse=True)[:breadth]
    return list(dict.fromkeys(trade for guest in best for trade in towards(guest)))
