"""Kocka Burger and Goals'n'money, two board games by Csetneki Sándor.

The names exported here are the public interface, which docs/python.md describes. All else may change.
"""

from tarsas.core.errors import IllegalMove
from tarsas.games import new_game
from tarsas.games.goals.odds import match_odds
from tarsas.thinking.bots import new_bot

__all__ = ["IllegalMove", "match_odds", "new_bot", "new_game"]
