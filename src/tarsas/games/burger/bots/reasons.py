"""A true sentence on what speaks for a move."""

from tarsas.core.game import Game
from tarsas.games.burger.rules.state import State
from tarsas.words.voice import Voice


def reason(game: Game[State], move: str, voice: Voice) -> str:
    events = next(game.copy().steps(move))
    from tarsas.games.burger import SPEC

    return SPEC.narrator(game.setup.edition, voice).tell(events[0]).text
