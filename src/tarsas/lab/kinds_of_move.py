"""The mechanisms of a game that names none: its kinds of move, each known by its first word."""

from typing import Any

from tarsas.core.game import Game
from tarsas.lab.decisions import decisions_of
from tarsas.spec.study import MECHANISMS, Notes

# A run of sums may be too long to read, so only so many moves at each end of a list are.
ENDS_READ = 100


def note_kinds_of_move(game: Game[Any], notes: Notes) -> None:
    """For each kind that a seat was offered in this game, whether any seat chose it."""
    chosen: dict[str, bool] = {}
    for position, move in decisions_of(game):
        legal = position.legal()
        for offered in (*legal[:ENDS_READ], *legal[-ENDS_READ:]):
            chosen.setdefault(offered.partition(" ")[0], False)
        chosen[move.partition(" ")[0]] = True
    for kind, is_chosen in chosen.items():
        notes.add(MECHANISMS, is_chosen, kind)
