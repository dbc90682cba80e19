"""The mechanisms of a game that names none: its kinds of move, each known by its first word."""

from typing import Any

from tarsas.core.game import Game
from tarsas.games import begin
from tarsas.spec.study import MECHANISMS, Notes

# A run of sums may be too long to read, so only so many moves at each end of a list are.
ENDS_READ = 100


def note_kinds_of_move(game: Game[Any], notes: Notes) -> None:
    """For each kind that a seat was offered in this game, whether any seat chose it."""
    again, chosen = begin(game.setup), dict[str, bool]()
    for move in game.moves():
        if isinstance(again.actor, int):
            legal = again.legal()
            for offered in (*legal[:ENDS_READ], *legal[-ENDS_READ:]):
                chosen.setdefault(offered.partition(" ")[0], False)
            chosen[move.partition(" ")[0]] = True
        again.play(move)
    for kind, is_chosen in chosen.items():
        notes.add(MECHANISMS, is_chosen, kind)
