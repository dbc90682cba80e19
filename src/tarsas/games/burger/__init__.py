"""Kocka Burger, by Csetneki Sándor: a race to serve a fast-food queue."""

from tarsas.games.burger.rules import RULES
from tarsas.spec import GameSpec

SPEC = GameSpec(__name__, RULES, title="Kocka Burger", designer="Csetneki Sándor", default_edition="house")
