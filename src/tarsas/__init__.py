"""Kocka Burger and Goals'n'money, two board games by Csetneki Sándor.

The names exported here are the public interface, which docs/python.md describes. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tarsas.bots.levels import new_bot
from tarsas.core.errors import IllegalMove
from tarsas.games import new_game
from tarsas.games.goals.odds import match_odds

# A game's state is not public, so a program's annotations need not name its type.
if TYPE_CHECKING:
    from tarsas.core import game as _game

    Game = _game.Game[Any]
else:
    from tarsas.core.game import Game

__all__ = ["Game", "IllegalMove", "match_odds", "new_bot", "new_game"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """`tarsas.envs` is loaded when it is first named."""
        if name != "envs":
            raise AttributeError(f"module 'tarsas' has no attribute {name!r}")
        return import_module("tarsas.envs")
