"""What a run has found so far: sums while it plays, and figures at the end."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import add
from typing import Literal, TypeVar

from tarsas.lab.estimates import TAIL, Estimate, Histogram, Ratio
from tarsas.lab.measures import topics_of
from tarsas.lab.plan import LabPlan, Series
from tarsas.lab.playing import Played
from tarsas.spec.study import MECHANISMS, Measure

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
    # For a figure outside its aim, how often chance alone would give such a miss among all that is tested.
    fluke: float = 1.0

    @property
    def name(self) -> str:
        return self.measure.items.get(self.item, "")

    @property
    def can_be_sure(self) -> bool:
        return self.estimate.games >= FEWEST_TO_BE_SURE

    @property
    def is_judged(self) -> bool:
        """Whether it is one of those by which its measure stands or falls."""
        if (aim := self.measure.aim) and aim.players is not None:
            return self.players in aim.players
        return self.measure.scope != "all" or self.players == ALL

    @property
    def aim(self) -> tuple[float, float] | None:
        if not (aim := self.measure.aim) or not self.is_judged:
            return None
        high = aim.high(self.item, self.players) if callable(aim.high) else aim.high
        return aim.low + (self.fair or 0), high + (self.fair or 0)

    @property
    def miss(self) -> float:
        """How far above its aim it lies, or below it if negative."""
        least, most = self.aim or (-math.inf, math.inf)
        return max(0.0, self.estimate.value - most) + min(0.0, self.estimate.value - least)

    @property
    def verdict(self) -> AimVerdict | None:
        """Only a whole interval inside or outside the aim settles it, and a miss must be no fluke."""
        if not self.aim:
            return None
        (least, most), (_, low, high, _) = self.aim, self.estimate
        if self.can_be_sure and (high < least or low > most) and self.fluke < TAIL:
            return "missed"
        if self._is_near_the_line(least):
            return "doubtful"
        if self.can_be_sure and least <= low and high <= most:
            return "met"
        return "doubtful" if self.miss else "likely"

    def _is_near_the_line(self, least: float) -> bool:
        """Twice the interval's reach asks about as much of a figure above the line as of a miss below it."""
        value, low, *_ = self.estimate
        near = self.measure.aim.near if self.measure.aim else 0
        return 0 <= value - least < min(near, 2 * (value - low))


class Results:
    def __init__(self, plan: LabPlan, series: Sequence[Series]) -> None:
        self.plan, self._series = plan, series
        self.planned = sum(it.games for it in series)
        self.played = 0
        self.unfinished = 0
        self._ratios: defaultdict[_Cell, defaultdict[int, Ratio]] = defaultdict(lambda: defaultdict(Ratio))
        self._histograms: defaultdict[_Cell, defaultdict[int, Histogram]] = defaultdict(
            lambda: defaultdict(Histogram)
        )

    @property
    def topics(self) -> list[dict[str, list[Measure]]]:
        """For each edition."""
        noted = sorted({item for _, measure, item in self._ratios if measure == MECHANISMS})
        return [topics_of(self.plan, edition, noted) for edition in range(len(self.plan.editions))]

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
            for figure in _allowing_for_all([
                figure
                for measures in topics.values()
                for measure in measures
                for item in measure.items or ("",)
                for figure in self._figures(measure, edition, item)
            ])
        ]  # fmt: skip

    def _figures(self, measure: Measure, edition: int, item: str) -> Iterator[Figure]:
        cell, figure = (edition, measure.id, item), partial(Figure, measure, edition, item)
        if share := QUANTILES.get(measure.kind):
            for players, histograms in _groups(measure, self._histograms.get(cell, {})):
                values = reduce(add, histograms.values())
                yield _tested(figure(players, values.quantile(share)), partial(values.quantile_fluke, share))
        else:
            for players, ratios in _groups(measure, self._ratios.get(cell, {})):
                whole = sum(ratios.values(), Ratio())
                made = figure(players, *_from_ratios(measure, whole, ratios))
                yield _tested(made, whole.mean_fluke if measure.kind == "mean" else whole.share_fluke, whole)


def _tested(figure: Figure, fluke_beyond: Callable[[float], float], sums: Ratio | None = None) -> Figure:
    """An edge is tested as the share that its sums hold."""
    if not figure.aim or not figure.miss:
        return figure
    shift = sums.value - figure.estimate.value if sums else 0
    return replace(figure, fluke=fluke_beyond(figure.aim[figure.miss > 0] + shift))


def _allowing_for_all(figures: Sequence[Figure]) -> list[Figure]:
    """Bonferroni's correction. The aims share the risk of a false alarm, and each aim's figures its part."""
    tests = Counter(figure.measure.id for figure in figures if figure.aim)
    return [
        replace(it, fluke=min(1.0, it.fluke * len(tests) * tests[it.measure.id])) if it.miss else it
        for it in figures
    ]


def _groups(measure: Measure, sums: Mapping[int, T]) -> Iterator[tuple[int, Mapping[int, T]]]:
    for players in sorted(sums):
        yield players, {players: sums[players]}
    if sums and measure.scope != "each":
        yield ALL, sums


def _from_ratios(
    measure: Measure, whole: Ratio, ratios: Mapping[int, Ratio]
) -> tuple[Estimate, float | None]:
    if measure.kind == "mean":
        return whole.mean(), None
    share = whole.share()
    fair = math.fsum(ratio.cases / players for players, ratio in ratios.items()) / whole.cases
    if measure.kind == "edge":
        return Estimate(share.value - fair, share.low - fair, share.high - fair, share.games), 0.0
    return share, fair if measure.kind == "wins" else None
