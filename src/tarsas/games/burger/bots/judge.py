"""What the positions ahead are worth to each seat: at a glance, or by expectimax over the coming turns.

`search.expectimax` values a finished tree. Here each turn's ratings decide which plays are grown further, and
the rolls share their ends, so arrays are both shorter and quicker than its nodes.
"""

from collections.abc import Sequence

import numpy as np

from tarsas.games.burger.bots.forecast import Forecast, trained_network
from tarsas.games.burger.bots.plays import next_turn
from tarsas.games.burger.bots.winning import WinningChances
from tarsas.games.burger.rules.state import State
from tarsas.search.network import Floats

# The two parts of a rating. A score is the chance of winning, and a little for each card's worth of lead:
# that keeps a player at work in a game which is as good as won or lost.
SCORE, CHANCE = 0, 1
A_CARD = 0.006
# So many positions are rated together. More would outgrow the processor's cache.
BATCH = 256
# Ratings are rounded, which drops the last bits, where one processor's exponentials differ from another's.
DECIMALS = 7


class Judge:
    """Ratings are arrays by part, seat and position."""

    def __init__(self, root: State) -> None:
        self._forecast, self._winning = Forecast(root, trained_network()), WinningChances(root)
        # A position takes time in proportion to these.
        self.size = len(root.at) * (len(self._forecast.crowd.guests) + len(self._forecast.crowd.kind) // 8)

    def rate(self, states: Sequence[State], turns: int = 0) -> Floats:
        """After so many turns more. For each roll, only the play that looks best at a glance is followed."""
        if not turns:
            firsts = range(0, len(states), BATCH)
            return np.concatenate([self._glance(states[first : first + BATCH]) for first in firsts], axis=-1)
        found: list[State] = []
        offers = [next_turn(state, found) for state in states]
        ratings = self.rate(found)
        scores = ratings[SCORE].tolist()
        played = [
            [max(offered, key=scores[state.turn].__getitem__) for offered in by_roll]
            for state, by_roll in zip(states, offers, strict=True)
        ]
        if turns > 1:
            places = sorted({place for by_roll in played for place in by_roll})
            ratings[..., places] = self.rate([found[place] for place in places], turns - 1)
        expected: Floats = ratings[..., played].mean(axis=-1)
        return expected

    def _glance(self, states: Sequence[State]) -> Floats:
        claims = self._forecast.claims(states)
        chances = self._winning.chances(claims.astype(float))
        return np.round([chances + A_CARD * self._forecast.leads(claims), chances], DECIMALS)
