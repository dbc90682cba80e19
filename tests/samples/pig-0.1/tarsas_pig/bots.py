"""Optional. The levels above `easy` play like it; with no such file, every level plays at random."""

from random import Random

from tarsas import Game


def hold_at_twenty(game: Game, rng: Random) -> str:
    view = game.view(None)
    return "hold" if view["pot"] >= min(20, view["target"] - view["banked"][game.actor]) else "again"


LEVELS = {"easy": hold_at_twenty}
