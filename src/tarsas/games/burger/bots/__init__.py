"""Kocka Burger's players. They keep no state, and read the board and the menu from the edition."""

from collections.abc import Mapping

from tarsas.games.burger.bots import easy, expert, medium
from tarsas.spec import Strategy

LEVELS: Mapping[str, Strategy] = {"easy": easy.choose, "medium": medium.choose, "expert": expert.choose}
