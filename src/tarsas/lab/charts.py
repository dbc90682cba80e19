"""One measure's figures, arranged in panels and rows for the report to draw."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from tarsas.lab import wording
from tarsas.lab.results import ALL, Figure
from tarsas.lab.scales import Scale
from tarsas.spec.study import Measure

# A curve ends where fewer than this share of its games are still going.
STILL_GOING = 0.25

K = TypeVar("K", bound=Hashable)
# One thing's figure in each edition.
FigureRow = list[Figure]


class Curve(NamedTuple):
    """SVG points, within 100 by 100."""

    edition: int
    line: str
    band: str


class Chart:
    def __init__(self, measure: Measure, figures: Sequence[Figure]) -> None:
        self.measure = measure
        order = {item: place for place, item in enumerate(measure.items or ("",))}
        figures = sorted(figures, key=lambda it: (it.players == ALL, it.players, order[it.item], it.edition))
        sizes = {figure.players for figure in figures} - {ALL}
        # One table size is all of them.
        distinct = [figure for figure in figures if figure.players != ALL or len(sizes) > 1]
        self.columns = list(dict.fromkeys(figure.players for figure in distinct))
        by_item = _grouped(sorted(distinct, key=lambda it: order[it.item]), lambda it: it.item)
        self.table = {item: _grouped(row, lambda it: it.players) for item, row in by_item.items()}

        drawn = (
            [figure for figure in figures if figure.players == ALL] if measure.scope == "all" else distinct
        )
        if measure.along:
            drawn = _well_attended(drawn)
            self.across = Scale(int(figure.item) for figure in drawn)
        self.panels = _panels(measure, drawn)
        self.scale = Scale(_extent(measure, drawn))

    @property
    def is_wide(self) -> bool:
        return len(self.panels) > 1

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Only those that the measure's way of writing can tell apart."""
        labels = {wording.number(self.measure, tick): tick for tick in self.scale.ticks}
        whole = len(labels) == len(self.scale.ticks)
        return [(self.scale(it), label) for label, it in labels.items() if whole or it == round(it)]

    def curves(self, rows: Iterable[FigureRow]) -> list[Curve]:
        editions = _grouped((figure for row in rows for figure in row), lambda it: it.edition)
        return [
            Curve(
                edition,
                self._points((it, it.estimate.value) for it in run),
                self._points(
                    [*((it, it.estimate.low) for it in run), *((it, it.estimate.high) for it in run[::-1])]
                ),
            )
            for edition, run in editions.items()
        ]

    def _points(self, points: Iterable[tuple[Figure, float]]) -> str:
        return " ".join(f"{self.across(int(at.item))},{100 - self.scale(y):.1f}" for at, y in points)


def _grouped(figures: Iterable[Figure], key: Callable[[Figure], K]) -> dict[K, FigureRow]:
    groups: dict[K, FigureRow] = {}
    for figure in figures:
        groups.setdefault(key(figure), []).append(figure)
    return groups


def _panels(measure: Measure, figures: Sequence[Figure]) -> dict[str, list[FigureRow]]:
    """The rows under each title."""
    sizes = _grouped(figures, lambda it: it.players)
    if not measure.items:
        return {"": list(sizes.values())}
    if measure.scope == "all":
        rows = _grouped(figures, lambda it: it.item).values()
        return {"": sorted(rows, key=lambda row: -row[0].estimate.value)}
    return {
        wording.table_size(players): list(_grouped(panel, lambda it: it.item).values())
        for players, panel in sizes.items()
    }


def _well_attended(figures: Sequence[Figure]) -> list[Figure]:
    runs = _grouped(figures, lambda it: (it.edition, it.players))
    return [
        it
        for it in figures
        if it.estimate.games >= STILL_GOING * runs[it.edition, it.players][0].estimate.games
    ]


def _extent(measure: Measure, figures: Sequence[Figure]) -> Iterable[float]:
    for figure in figures:
        value, low, high, _ = figure.estimate
        # One wild interval must not flatten all the rest.
        yield from (value, low, high if measure.kind in ("share", "wins", "edge") else min(high, 1.5 * value))
        yield figure.fair or 0
        if figure.aim and figure.aim[0] > 0:
            yield figure.aim[0]
