"""Whether a second edition is better than the first."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarsas.lab import wording
from tarsas.lab.findings import BalanceFinding, by_measure, widened
from tarsas.lab.results import ALL, Figure
from tarsas.lab.verdict import Verdict

# So many times as many changes one way as the other outweigh them.
MOSTLY = 3


class _Pair(NamedTuple):
    before: Figure
    after: Figure

    @property
    def surety(self) -> float:
        """The difference, over how far its own 95% interval reaches towards 0 (Newcombe's square and add)."""
        if not (self.before.can_be_sure and self.after.can_be_sure):
            return 0.0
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
    """A change is for the better if it mends a fault, or clearly brings a figure nearer a missed aim."""

    def __init__(self, figures: Sequence[Figure], before: Verdict, after: Verdict) -> None:
        self._before, self._after = before, after
        clear = sorted(_clear_pairs(figures), key=lambda pairs: -pairs[0].surety)
        self.differences = [_told(pairs) for pairs in clear]
        self.better = [_told(its[:1]) for pairs in clear if (its := [it for it in pairs if it.gain > 0])]
        self.worse = [_told(its[:1]) for pairs in clear if (its := [it for it in pairs if it.gain < 0])]
        self.better += [it._replace(text=f"Mended: {it.title.lower()}.") for it in _only_in(before, after)]
        self.worse += _only_in(after, before)

    @property
    def grade(self) -> str:
        """Nothing makes up for being trivial."""
        was_trivial, is_trivial = (it.grade == "Trivial" for it in (self._before, self._after))
        if is_trivial and not was_trivial and self.worse:
            return "Worse"
        if was_trivial and not is_trivial and self.better:
            return "Better"
        gains, losses = len(self.better), len(self.worse)
        if not (gains and losses):
            return "Better" if gains else "Worse" if losses else "No better or worse"
        if gains >= MOSTLY * losses:
            return "Mostly better"
        return "Mostly worse" if losses >= MOSTLY * gains else "Mixed"

    @property
    def reason(self) -> str:
        sides = {"better": self.better, "worse": self.worse}
        if ways := [f"{side} in {wording.count(len(its), 'way')}" for side, its in sides.items() if its]:
            return f"It is {', and '.join(ways)}."
        if self.differences:
            return "It plays differently, but is no nearer its aims and no further from them."
        return "These games show no clear difference."


def _only_in(one: Verdict, other: Verdict) -> list[BalanceFinding]:
    return [fault for fault in one.faults if all(fault.title != it.title for it in other.faults)]


def _clear_pairs(figures: Sequence[Figure]) -> Iterator[list[_Pair]]:
    """For each measure that has any: those over all player counts first, and then the surest."""
    seconds = {(it.measure.id, it.item, it.players): it for it in figures if it.edition == 1}
    groups = list(by_measure(figure for figure in figures if figure.edition == 0))
    for group in groups:
        pairs = [
            _Pair(it, seconds[key])
            for it in group
            if it.is_judged and (key := (it.measure.id, it.item, it.players)) in seconds
        ]
        # Of fifty guests, a few would seem to differ by chance alone, so the bar rises with their number.
        bar = widened(len(groups) * len(pairs))
        if clear := [pair for pair in pairs if pair.surety > bar]:
            yield sorted(clear, key=lambda pair: (pair.before.players != ALL, -pair.surety))


def _told(pairs: Sequence[_Pair]) -> BalanceFinding:
    measure = pairs[0].before.measure
    pairs = [pair for pair in pairs if pair.before.players == ALL] or pairs
    return BalanceFinding(
        measure.id, measure.title, f"{measure.title}: {wording.listed([*map(str, pairs)])}."
    )
