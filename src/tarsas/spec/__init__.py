"""GameSpec: all that a game offers the platform."""

from tarsas.spec.bots import Strategy
from tarsas.spec.game_spec import GameSpec

__all__ = ["GameSpec", "Strategy"]
