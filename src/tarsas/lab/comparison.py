"""Whether a second edition is better than the first."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarsas.lab import wording
from tarsas.lab.findings import BalanceFinding, by_measure, widened
from tarsas.lab.results import ALL, Figure
from tarsas.lab.verdict import Verdict
from tarsas.spec.study import CORE, MECHANISMS

# So many times as many changes one way as the other outweigh them.
MOSTLY = 3
# The measures in which each thing that is lost or won back counts by itself.
ONE_BY_ONE = (CORE, MECHANISMS)


class _Pair(NamedTuple):
    before: Figure
    after: Figure

    @property
    def surety(self) -> float:
        """The difference, over how far its own 95% interval reaches towards 0 (Newcombe's square and add)."""
        lower, upper = sorted((self.before.estimate, self.after.estimate))
        reach = math.hypot(lower.high - lower.value, upper.value - upper.low)
        difference = upper.value - lower.value
        return difference and (difference / reach if reach else math.inf)

    @property
    def gain(self) -> float:
        """How much nearer its aim it has come."""
        return abs(self.before.miss) - abs(self.after.miss)

    def __str__(self) -> str:
        change, place = " → ".join(map(wording.value, self)), wording.place(self.before)
        return f"{change} ({place})" if place else change


class Comparison:
    """A change is for the better if it lessens a fault, or clearly brings a figure nearer a missed aim."""

    def __init__(self, figures: Sequence[Figure], before: Verdict, after: Verdict) -> None:
        self._before, self._after = before, after
        measures = list(_pairs(figures))
        clear = sorted(_clear_pairs(measures), key=lambda pairs: -pairs[0].surety)
        self.differences = [_told(pairs) for pairs in clear]
        aims = [pairs for pairs in clear if pairs[0].before.measure.id not in ONE_BY_ONE]
        self.better = [_told(its[:1]) for pairs in aims if (its := [it for it in pairs if it.gain > 0])]
        self.worse = [_told(its[:1]) for pairs in aims if (its := [it for it in pairs if it.gain < 0])]
        self._compare_faults()
        for pair in _mechanisms_changed(measures):
            side = self.better if pair.gain > 0 else self.worse
            side.append(_told([pair])._replace(title=pair.before.name))

    @property
    def grade(self) -> str:
        """Nothing makes up for being trivial."""
        if self._crosses_triviality:
            return "Worse" if self._after.grade == "Trivial" else "Better"
        gains, losses = len(self.better), len(self.worse)
        if not (gains and losses):
            return "Better" if gains else "Worse" if losses else "No better or worse"
        if gains >= MOSTLY * losses:
            return "Mostly better"
        return "Mostly worse" if losses >= MOSTLY * gains else "Mixed"

    @property
    def _crosses_triviality(self) -> bool:
        """A clear change must bear it out, since a figure on the line can fall on either side of it."""
        was_trivial, is_trivial = (it.grade == "Trivial" for it in (self._before, self._after))
        return was_trivial != is_trivial and bool(self.worse if is_trivial else self.better)

    @property
    def reason(self) -> str:
        sides = {"better": self.better, "worse": self.worse}
        if ways := [f"{side} in {wording.count(len(its), 'way')}" for side, its in sides.items() if its]:
            return f"It is {', and '.join(ways)}."
        if self.differences:
            return "It plays differently, but is no nearer its aims and no further from them."
        return "These games show no clear difference."

    def _compare_faults(self) -> None:
        before, after = self._before, self._after
        for fault in before.faults:
            if fault.title not in (*after.fault_sizes, *after.unchecked):
                self.better.append(fault._replace(text=f"Mended: {fault.title.lower()}."))
        for fault in after.faults:
            was, size = before.fault_sizes.get(fault.title), after.fault_sizes[fault.title]
            if was is None:
                self.worse += [fault] * (fault.title not in before.unchecked)
            elif size != was:
                side, word = (self.worse, "Graver") if size > was else (self.better, "Milder")
                side.append(fault._replace(text=f"{word}: {fault.text[:1].lower()}{fault.text[1:]}"))


def _pairs(figures: Sequence[Figure]) -> Iterator[list[_Pair]]:
    """For each measure of the first edition, the judged figures that both have."""
    seconds = {(it.measure.id, it.item, it.players): it for it in figures if it.edition == 1}
    for group in by_measure(figure for figure in figures if figure.edition == 0):
        yield [
            _Pair(it, seconds[key])
            for it in group
            if it.is_judged and (key := (it.measure.id, it.item, it.players)) in seconds
        ]


def _clear_pairs(measures: Sequence[list[_Pair]]) -> Iterator[list[_Pair]]:
    """For each measure that has any: those over all player counts first, and then the surest."""
    for pairs in measures:
        # Of fifty guests, a few would seem to differ by chance alone, so the bar rises with their number.
        bar = widened(len(measures) * len(pairs))
        if clear := [
            it for it in pairs if it.surety > bar and it.before.can_be_sure and it.after.can_be_sure
        ]:
            yield sorted(clear, key=lambda pair: (pair.before.players != ALL, -pair.surety))


def _mechanisms_changed(measures: Sequence[list[_Pair]]) -> list[_Pair]:
    """They are tested among themselves, so a few games show one that went from always to never."""
    pairs = [pair for its in measures for pair in its if pair.before.measure.id in ONE_BY_ONE]
    return [
        pair
        for pair in pairs
        if bool(pair.before.miss) != bool(pair.after.miss) and pair.surety > widened(len(pairs))
    ]


def _told(pairs: Sequence[_Pair]) -> BalanceFinding:
    measure = pairs[0].before.measure
    pairs = [pair for pair in pairs if pair.before.players == ALL] or pairs
    return BalanceFinding(
        measure.id, measure.title, f"{measure.title}: {wording.listed([*map(str, pairs)])}."
    )
