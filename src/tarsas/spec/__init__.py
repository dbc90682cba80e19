"""GameSpec: all that a game offers the platform."""

from tarsas.spec.game_spec import GameSpec, Strategy

__all__ = ["GameSpec", "Strategy"]
