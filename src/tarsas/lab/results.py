"""What a run has found so far: sums while it plays, and figures at the end."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Literal, TypeVar

from tarsas.lab.estimates import Estimate, Histogram, Ratio
from tarsas.lab.measures import topics_of
from tarsas.lab.plan import LabPlan, Series
from tarsas.lab.playing import Played
from tarsas.spec.study import Measure

QUANTILES = {"median": 0.5, "peak": 0.95}
# In place of a number of players: all of the run's together.
ALL = 0
# With fewer games, one lucky one can carry a whole interval along.
FEWEST_TO_BE_SURE = 10

T = TypeVar("T")
AimVerdict = Literal["missed", "doubtful", "likely", "met"]
# An edition's place, a measure's id and an item.
_Cell = tuple[int, str, str]


@dataclass(frozen=True)
class Figure:
    measure: Measure
    edition: int
    item: str
    players: int
    estimate: Estimate
    # What equal chances would give, where that is the yardstick.
    fair: float | None = None

    @property
    def name(self) -> str:
        return self.measure.items.get(self.item, "")

    @property
    def can_be_sure(self) -> bool:
        return self.estimate.games >= FEWEST_TO_BE_SURE

    @property
    def is_judged(self) -> bool:
        return self.measure.scope != "all" or self.players == ALL

    @property
    def aim(self) -> tuple[float, float] | None:
        if not (aim := self.measure.aim) or not self.is_judged:
            return None
        high = aim.high(self.item, self.players) if callable(aim.high) else aim.high
        return aim.low + (self.fair or 0), high + (self.fair or 0)

    @property
    def verdict(self) -> AimVerdict | None:
        """Only a whole interval inside or outside the aim settles it."""
        if not self.aim:
            return None
        (least, most), (value, low, high, _) = self.aim, self.estimate
        if self.can_be_sure and (high < least or low > most):
            return "missed"
        if self.can_be_sure and least <= low and high <= most:
            return "met"
        return "likely" if least <= value <= most else "doubtful"


class Results:
    def __init__(self, plan: LabPlan, series: Sequence[Series]) -> None:
        self.plan, self._series = plan, series
        self.topics = [topics_of(plan, edition) for edition in range(len(plan.editions))]
        self.planned = sum(it.games for it in series)
        self.played = 0
        self.unfinished = 0
        self._ratios: defaultdict[_Cell, defaultdict[int, Ratio]] = defaultdict(lambda: defaultdict(Ratio))
        self._histograms: defaultdict[_Cell, defaultdict[int, Histogram]] = defaultdict(
            lambda: defaultdict(Histogram)
        )

    def add(self, played: Played) -> None:
        series = self._series[played.series]
        self.played += 1
        self.unfinished += not played.finished
        for (measure, item), (amount, cases) in played.notes.sums.items():
            self._ratios[series.edition, measure, item][series.players] += Ratio.of_a_game(amount, cases)
        for (measure, item), values in played.notes.values.items():
            self._histograms[series.edition, measure, item][series.players].add_game(values)

    def figures(self) -> list[Figure]:
        """In the report's order. What never came up has no figure."""
        return [
            figure
            for edition, topics in enumerate(self.topics)
            for measures in topics.values()
            for measure in measures
            for item in measure.items or ("",)
            for figure in self._figures(measure, edition, item)
        ]

    def _figures(self, measure: Measure, edition: int, item: str) -> Iterator[Figure]:
        cell = (edition, measure.id, item)
        if measure.kind in QUANTILES:
            for players, histograms in _groups(measure, self._histograms.get(cell, {})):
                estimate = reduce(add, histograms.values()).quantile(QUANTILES[measure.kind])
                yield Figure(measure, edition, item, players, estimate)
        else:
            for players, ratios in _groups(measure, self._ratios.get(cell, {})):
                yield Figure(measure, edition, item, players, *_from_ratios(measure, ratios))


def _groups(measure: Measure, sums: Mapping[int, T]) -> Iterator[tuple[int, Mapping[int, T]]]:
    for players in sorted(sums):
        yield players, {players: sums[players]}
    if sums and measure.scope != "each":
        yield ALL, sums


def _from_ratios(measure: Measure, ratios: Mapping[int, Ratio]) -> tuple[Estimate, float | None]:
    whole = sum(ratios.values(), Ratio())
    if measure.kind == "mean":
        return whole.mean(), None
    share = whole.share()
    fair = math.fsum(ratio.cases / players for players, ratio in ratios.items()) / whole.cases
    if measure.kind == "edge":
        return Estimate(share.value - fair, share.low - fair, share.high - fair, share.games), 0.0
    return share, fair if measure.kind == "wins" else None
