"""The game as plain data. Every seat sees the same (rule 6)."""

from collections.abc import Collection

from tarsas.core.rules import View
from tarsas.games.burger.rules.diner import COUNTER_ROWS, WAITING_ROWS
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import revenue


def view(state: State, seats: Collection[int]) -> View:
    guests = {}
    for column, queue in zip(state.diner.columns, state.queues, strict=True):
        if queue.at_counter:
            guests[f"{COUNTER_ROWS[queue.row]}{column}"] = queue.at_counter
        for row, guest in zip(WAITING_ROWS, queue.waiting, strict=False):
            guests[f"{row}{column}"] = guest
    return {
        "players": [
            {
                "name": name,
                "at": state.at[seat],
                "hand": dict(sorted(state.hands[seat].items())),
                "served": list(state.served[seat]),
                "revenue": revenue(state, seat),
            }
            for seat, name in enumerate(state.names)
        ],
        "guests": guests,
        "left": list(state.left),
        "to_come": state.to_come,
        "winners": list(state.winners),
        "phase": state.phase,
        "turn": state.turn,
        "roll": state.roll or None,
        "scoring": state.options.scoring,
    }
