"""The line-ups as a game of their own: the sides place a star in turn, in the open (rule 17)."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tarsas.games.goals.bots.expert.usual import Lineup
from tarsas.games.goals.rules.pitch import DARK, LIGHT

# For each side, the numbers of the line-ups that it can still reach, and how many stars it has placed.
Reachable = tuple[tuple[int, ...], ...]
Counts = tuple[int, ...]


class Placing(NamedTuple):
    side: int
    spot: str
    star: str


def lineups_after(placed: Sequence[Lineup], order: Sequence[Placing]) -> list[Lineup]:
    return [
        {**placed[side], **{it.spot: it.star for it in order if it.side == side}} for side in (DARK, LIGHT)
    ]


class PlacingGame:
    """Solved by minimax, with each side kept to its `lineups`. `odds` has a row for each of dark's."""

    def __init__(self, lineups: Sequence[Sequence[Lineup]], odds: Sequence[Sequence[float]]) -> None:
        self._lineups, self._odds = lineups, odds
        self._value = cache(self._solve)
        self._choices = cache(self._find_choices)

    def best_play(self, placed: Sequence[Lineup]) -> Iterator[Placing]:
        """From these stars on, which all of a side's line-ups must hold."""
        made = [dict(lineup) for lineup in placed]
        reach: Reachable = tuple(tuple(range(len(lineups))) for lineups in self._lineups)
        while (side := self._to_place(counts := tuple(map(len, made)))) is not None:
            best = self._value(reach, counts)
            reach = next(
                after for after, more in self._onward(side, reach, counts) if self._value(after, more) == best
            )
            spot, star = next(it for it in self._choices(side, reach[side])[0] if it[0] not in made[side])
            made[side][spot] = star
            yield Placing(side, spot, star)

    def _to_place(self, counts: Counts) -> int | None:
        sides = [side for side in (DARK, LIGHT) if counts[side] < len(self._lineups[side][0])]
        return min(sides, key=counts.__getitem__, default=None)

    def _solve(self, reach: Reachable, counts: Counts) -> float:
        if len(reach[DARK]) == len(reach[LIGHT]) == 1:
            return self._odds[reach[DARK][0]][reach[LIGHT][0]]
        side = self._to_place(counts)
        assert side is not None
        values = [self._value(*after) for after in self._onward(side, reach, counts)]
        return max(values) if side == DARK else min(values)

    def _onward(self, side: int, reach: Reachable, counts: Counts) -> Iterator[tuple[Reachable, Counts]]:
        """A star who has the same spot in every line-up goes first, since waiting gives nothing away."""
        common, narrower = self._choices(side, reach[side])
        more = tuple(count + (it == side) for it, count in enumerate(counts))
        for ours in [reach[side]] if len(common) > counts[side] else narrower:
            yield (ours, reach[LIGHT]) if side == DARK else (reach[DARK], ours), more

    def _find_choices(
        self, side: int, numbers: tuple[int, ...]
    ) -> tuple[list[tuple[str, str]], list[tuple[int, ...]]]:
        """The places that these line-ups share, and what is left of them after each other placing."""
        holders: dict[tuple[str, str], list[int]] = {}
        for number in numbers:
            for place in self._lineups[side][number].items():
                holders.setdefault(place, []).append(number)
        common = [place for place, held in holders.items() if len(held) == len(numbers)]
        return common, list(
            dict.fromkeys(tuple(held) for held in holders.values() if len(held) < len(numbers))
        )
