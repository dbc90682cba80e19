"""Each seat's chance of winning, from the takings so far and the forecast for the guests."""

from typing import NamedTuple

import numpy as np

from tarsas.games.burger.bots.crowd import crowd_of
from tarsas.games.burger.rules.state import State
from tarsas.search.network import Floats

# The ways in which the last guests can fall are counted one by one, if there are no more than these.
MOST_ENDINGS = 256


class Trust(NamedTuple):
    """Fitted to whole games by `python -m training.tune_burger_chances`."""

    # The log-odds for each standard deviation of a lead, with two players and for each one more.
    steepness: float = 1.02
    each_seat: float = -0.07
    # The power of the chances that come from counting the endings.
    endings: float = 0.9


TRUST = Trust()


class WinningChances:
    """For the positions that follow from one, without a deal."""

    def __init__(self, root: State) -> None:
        prices = root.diner.prices
        points = dict.fromkeys(prices, 1) if root.options.scoring == "guests" else prices
        self._seats = seats = len(root.at)
        self._banked = np.array([sum(points[guest] for guest in served) for served in root.served], float)
        self._stakes = np.array([points[guest] for guest in crowd_of(root).guests], float)
        unseen = [points[guest] for guest in root.deck] if root.to_come else [0]
        self._most_to_come = root.to_come * max(unseen)
        # A guest who is still to be dealt is an even contest.
        squares = root.to_come * sum(it * it for it in unseen) / len(unseen)
        self._doubt_to_come = squares * (seats - 1) / seats**2
        self._endings = None
        if not root.to_come and (seats + 1) ** len(self._stakes) <= MOST_ENDINGS:
            self._endings = self._winners_by_ending()

    def chances(self, claims: Floats, trust: Trust = TRUST) -> Floats:
        """By seat and position, from the claims by guest, taker and position."""
        odds = self._estimated(claims, trust) if self._endings is None else self._counted(claims, trust)
        chances: Floats = odds / odds.sum(axis=0)
        return chances

    def _estimated(self, claims: Floats, trust: Trust) -> Floats:
        """A logistic curve in the expected takings, which steepens as the doubt runs out."""
        shares, stakes, banked = claims[:, :-1], self._stakes[:, None, None], self._banked[:, None]
        sure = banked + (stakes * (shares == 1)).sum(axis=0)
        most = banked + (stakes * (shares > 0)).sum(axis=0) + self._most_to_come
        expected = banked + (stakes * shares).sum(axis=0)
        doubt = (stakes**2 * shares * (1 - shares)).sum(axis=0).mean(axis=0)
        # The least doubt is far below one point, and only keeps a finished game from dividing by zero.
        spread = np.sqrt(doubt + self._doubt_to_come + 1e-4)
        expected = np.where(most < sure.max(axis=0), -np.inf, expected)
        steepness = trust.steepness + trust.each_seat * (self._seats - 2)
        odds: Floats = np.exp(steepness * (expected - expected.max(axis=0)) / spread)
        return odds

    def _counted(self, claims: Floats, trust: Trust) -> Floats:
        ways = claims[0]
        for claim in claims[1:]:
            ways = (ways[:, None] * claim).reshape(-1, claims.shape[-1])
        odds: Floats = (self._endings @ ways) ** trust.endings
        return odds

    def _winners_by_ending(self) -> Floats:
        """Each seat's share of the win, for every way to give each guest to a seat or to the door."""
        totals, taking = self._banked[:, None], np.eye(self._seats, self._seats + 1)
        for stake in self._stakes:
            totals = (totals[:, :, None] + stake * taking[:, None]).reshape(self._seats, -1)
        won = totals == totals.max(axis=0)
        shares: Floats = won / won.sum(axis=0)
        return shares
