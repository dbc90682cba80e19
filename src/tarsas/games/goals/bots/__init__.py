"""The bots of Goals'n'money. Each level says how it plays."""

from collections.abc import Mapping

from tarsas.games.goals.bots import easy, expert, medium
from tarsas.spec.bots import Strategy

LEVELS: Mapping[str, Strategy] = {"easy": easy.choose, "medium": medium.choose, "expert": expert.choose}
