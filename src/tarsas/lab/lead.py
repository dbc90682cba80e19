"""Who leads a game, by the rules' own standings."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from tarsas.core.game import Game
from tarsas.spec.study import Notes

SeatScores = Sequence[tuple[int, ...]]


class Lead:
    def __init__(self) -> None:
        self._history: list[tuple[int, SeatScores]] = []

    def look(self, game: Game[Any]) -> None:
        scores = list(game.setup.rules.scores(game.state))
        if not self._history or scores != self._history[-1][1]:
            self._history.append((game.move_count, scores))

    def note(self, moves: int, winners: Sequence[int], notes: Notes) -> None:
        """Of a finished game. Drawing level is no change of lead."""
        leaders = [scores.index(max(scores)) for _, scores in self._history if scores.count(max(scores)) == 1]
        notes.add("lead-changes", sum(old != new for old, new in pairwise(leaders)))
        half_way = [scores for move, scores in self._history if move <= moves / 2][-1]
        behind = [half_way[seat] < max(half_way) for seat in winners]
        last = [min(half_way) == half_way[seat] < max(half_way) for seat in winners]
        notes.add("comebacks", sum(behind) / len(winners))
        notes.add("comebacks-from-last", sum(last) / len(winners))
