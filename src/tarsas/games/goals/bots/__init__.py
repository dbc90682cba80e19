"""The bots of Goals'n'money. `easy` and `medium` each say how they play."""

from collections.abc import Mapping

from tarsas.games.goals.bots import easy, medium
from tarsas.spec.game_spec import Strategy

LEVELS: Mapping[str, Strategy] = {"easy": easy.choose, "medium": medium.choose}
