"""How the players of a game rank."""

from typing import Any, NamedTuple

from tarsas.core.game import Game


class Standing(NamedTuple):
    place: int
    seat: int


def standings(game: Game[Any]) -> list[Standing]:
    """Were the game to end now, the first place first. Equal scores share a place."""
    scores = game.setup.rules.scores(game.state)
    return sorted(
        Standing(1 + sum(other > score for other in scores), seat) for seat, score in enumerate(scores)
    )
