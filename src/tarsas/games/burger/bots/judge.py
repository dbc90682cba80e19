"""What the positions ahead are worth to each seat: at a glance, or by expectimax over the coming turns."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tarsas.games.burger.bots.forecast import Forecast, trained_network
from tarsas.games.burger.bots.plays import next_turn
from tarsas.games.burger.bots.winning import WinningChances
from tarsas.games.burger.rules.state import State
from tarsas.search.expectimax import Chance, Leaf, MaxNode, Values, leaves, solve_all

# A score is the chance of winning, and a little for each card's worth of lead: that keeps a player at work
# in a game which is as good as won or lost.
A_CARD = 0.006
# So many positions are rated together. More would outgrow the processor's cache.
BATCH = 256
# Ratings are rounded, which drops the last bits, where one processor's exponentials differ from another's.
DECIMALS = 7


class Judge:
    """A rating is each seat's score, and after those each seat's chance of winning."""

    def __init__(self, root: State) -> None:
        self._forecast, self._winning = Forecast(root, trained_network()), WinningChances(root)
        # A position takes time in proportion to these.
        self.size = len(root.at) * (len(self._forecast.crowd.guests) + len(self._forecast.crowd.kind) // 8)

    def rate(self, states: Sequence[State], turns: int = 0) -> list[Values]:
        """After so many turns more. For each roll, only the play that looks best at a glance is followed."""
        if not turns:
            return [
                it
                for first in range(0, len(states), BATCH)
                for it in self._glance(states[first : first + BATCH])
            ]
        trees = [_turn(state) for state in states]
        solve_all(trees, self.rate)
        if turns > 1:
            trees = [Chance(leaves(tree)) for tree in trees]
            solve_all(trees, partial(self.rate, turns=turns - 1))
        return [tree.values for tree in trees]

    def _glance(self, states: Sequence[State]) -> list[Values]:
        claims = self._forecast.claims(states)
        chances = self._winning.chances(claims.astype(float))
        scores = chances + A_CARD * self._forecast.leads(claims)
        ratings: list[Values] = np.concatenate([scores, chances]).round(DECIMALS).T.tolist()
        return ratings


def _turn(start: State) -> Chance[State]:
    found: list[State] = []
    by_roll = next_turn(start, found)
    ends = [Leaf(end) for end in found]
    return Chance([(1, MaxNode(start.turn, {str(it): ends[it] for it in offered})) for offered in by_roll])
