"""Each seat's chance of winning, from the takings so far and the forecast for the guests."""

import numpy as np

from tarsas.games.burger.bots.forecast import Forecast
from tarsas.games.burger.bots.prospects import menu_of
from tarsas.search.claims import Array


def win_chances(forecast: Forecast, claims: Array) -> Array:
    root = forecast.root
    worth = menu_of(root.diner, root.options.scoring).worth
    banked = np.array([sum(worth[guest] for guest in served) for served in root.served])
    stakes = forecast.eye.worth[:, None]
    means = banked[:, None] + (stakes[:, None] * claims[:, :-1]).sum(axis=0)
    spread = np.sqrt((stakes**2 * (1 - (claims**2).sum(axis=1))).sum(axis=0) + 4 * root.to_come + 1e-3)
    odds = np.exp(1.2 * (means - means.max(axis=0)) / spread)
    chances: Array = odds / odds.sum(axis=0)
    return chances
