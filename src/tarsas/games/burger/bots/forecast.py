"""Who will serve each guest, by the network that `python -m training.tune_burger_expert` trains."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from tarsas.games.burger.bots.crowd import crowd_of
from tarsas.games.burger.bots.features import see
from tarsas.games.burger.rules.state import State
from tarsas.search.claims import Array, ClaimsNetwork, Inputs


@cache
def trained_network() -> ClaimsNetwork:
    return ClaimsNetwork.from_json((files(__package__) / "network.json").read_text("utf-8"))


class Forecast:
    """For the guests on one position's board, in the positions that follow from it."""

    def __init__(self, root: State, network: ClaimsNetwork) -> None:
        self.root, self._network, self.crowd = root, network, crowd_of(root)
        self._number = {guest: number for number, guest in enumerate(self.crowd.guests)}

    def claims(self, states: Sequence[State], inputs: Inputs | None = None) -> Array:
        """The chances by guest, taker and state. The taker after the last seat is the door."""
        claims, root = self._network.claims(inputs or see(self.crowd, states)), self.root
        for place, state in enumerate(states):
            if state.served == root.served and state.left == root.left:
                continue
            takers = zip((*root.served, root.left), (*state.served, state.left), strict=True)
            for taker, (before, now) in enumerate(takers):
                for guest in now[len(before) :]:
                    claims[self._number[guest], :, place] = 0
                    claims[self._number[guest], taker, place] = 1
        return claims

    def leads(self, claims: Array) -> Array:
        """By seat and state: how many cards' worth more than its average rival it takes from these guests."""
        takings = (self.crowd.worth[:, None, None] * claims[:, :-1]).sum(axis=0)
        leads: Array = takings - (takings.sum(axis=0) - takings) / (len(takings) - 1)
        return leads
