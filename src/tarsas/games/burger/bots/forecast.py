"""Who will serve each guest, by the network that `benchmarks/tune_burger_expert.py` trains."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from tarsas.games.burger.bots.features import Eye
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.rules.state import State
from tarsas.search.claims import Array, ClaimsNetwork, Sight


@cache
def trained_network() -> ClaimsNetwork:
    return ClaimsNetwork.from_json((files(__package__) / "network.json").read_text("utf-8"))


class Forecast:
    """For the guests on one position's board, in the positions that follow from it."""

    def __init__(self, root: State, network: ClaimsNetwork) -> None:
        self.root, self._network = root, network
        self.eye = Eye(root)
        self._number = {guest: number for number, guest in enumerate(self.eye.guests)}

    def claims(self, states: Sequence[State], sight: Sight | None = None) -> Array:
        """The chances by guest, taker and state. The taker after the last seat is the door."""
        claims, root = self._network.claims(sight or self.eye.see(states)), self.root
        for place, state in enumerate(states):
            if state.served == root.served and state.left == root.left:
                continue
            takers = zip((*root.served, root.left), (*state.served, state.left), strict=True)
            for taker, (before, now) in enumerate(takers):
                for guest in now[len(before) :]:
                    claims[self._number[guest], :, place] = 0
                    claims[self._number[guest], taker, place] = 1
        return claims

    def margins(self) -> Array:
        """By seat, guest and taker: what it adds, in cards, to the seat's lead over its average rival."""
        seats = len(self.root.at)
        leads = np.eye(seats, seats + 1) * seats / (seats - 1) - 1 / (seats - 1)
        leads[:, -1] = 0
        return (leads[:, None] * self.eye.worth[:, None]).astype(np.float32)


def values(stakes: Array, claims: Array) -> Array:
    """By seat and state, from what is at stake by seat, guest and taker."""
    return stakes.reshape(len(stakes), -1) @ claims.reshape(-1, claims.shape[-1])


def calls_left(state: State) -> int:
    """How many calls would empty the board. It never rises but by a deal, and at 0 the game is over."""
    rows, calls = len(COUNTER_ROWS), 0
    for guest, row, waiting in state.queues:
        calls += (rows + 1) * len(waiting) + (rows - row if guest else 0)
    return calls
