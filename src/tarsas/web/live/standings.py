"""How a game came out: the ranking, and a chart of how it went."""

from collections.abc import Sequence
from typing import NamedTuple

from tarsas.table.table import Table
from tarsas.words.narrator import Narrator

CHART_WIDTH, CHART_HEIGHT = 500, 130


class Standing(NamedTuple):
    place: int
    seat: int
    figures: Sequence[str]


class Curve(NamedTuple):
    seat: int
    path: str
    end: int


def standings(table: Table, narrator: Narrator) -> list[Standing]:
    """Equal scores share a place."""
    game = table.game
    scores, view = table.spec.rules.scores(game.state), game.view(None)
    return sorted(
        Standing(1 + sum(other > score for other in scores), seat, narrator.figures(view, seat))
        for seat, score in enumerate(scores)
    )


def curves(table: Table) -> list[Curve]:
    """Each seat's leading figure over the moves of the game, as steps."""
    history, moves = table.history.scores, max(1, len(table.history.moves))
    top = max(1, *(max(scores.by_seat) for scores in history))
    found = []
    for seat in range(len(table.saved.seats)):
        # Each line is a little apart from the others, so that level players both show.
        heights = [round(CHART_HEIGHT * (1 - scores.by_seat[seat] / top)) - 2 * seat for scores in history]
        steps = [
            f"H{CHART_WIDTH * scores.move // moves}V{y}" for scores, y in zip(history, heights, strict=True)
        ]
        found.append(Curve(seat, f"M0 {heights[0]}{''.join(steps)}H{CHART_WIDTH}", heights[-1]))
    return found
