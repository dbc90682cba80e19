"""Two cards for one, on START (rule 7)."""

from collections.abc import Sequence

from tarsas.core.moves import SKIP
from tarsas.core.rules import CHANCE, Phase
from tarsas.games.burger.rules.events import KeptCards, Traded
from tarsas.games.burger.rules.hands import minus, plus
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn, may_trade


def trades(state: State) -> Sequence[str]:
    hand = state.hands[state.turn]
    kinds = sorted(hand)
    moves: list[str] = []
    for place, first in enumerate(kinds):
        for second in kinds[place if hand[first] > 1 else place + 1 :]:
            moves += state.diner.trades[first, second]
    return (*moves, SKIP)


def trade(state: State, move: str) -> None:
    seat = state.turn
    if move == SKIP:
        if state.tell:
            state.tell(KeptCards(seat))
    else:
        _, first, second, taken = move.split()
        state.hands[seat] = plus(minus(minus(state.hands[seat], {first: 1}), {second: 1}), taken)
        if state.tell:
            state.tell(Traded(seat, (first, second), taken))
        if may_trade(state):
            return
    if state.phase == "trade":
        state.phase, state.actor = "roll", CHANCE
    else:
        end_turn(state)


TRADE = Phase(trades, trade)
