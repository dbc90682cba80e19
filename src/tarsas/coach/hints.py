"""A hint: the expert's move and its reason, from what the seat to move may know."""

from random import Random
from typing import Any

from tarsas.bots.levels import Bot
from tarsas.core.game import Game
from tarsas.games import find_game
from tarsas.words.voice import Voice

ADVISER = "expert"


def hint(game: Game[Any], seed: int, language: str) -> tuple[str, str]:
    spec = find_game(game.setup.rules.game)
    coach, move = spec.coach(), Bot(ADVISER, seed).choose(game)
    assert coach is not None and isinstance(game.actor, int)
    known = game.imagine(game.actor, Random(seed))
    return move, coach.reason(known, move, Voice(game.setup.names, language, spec.package))
