"""A run's figures in plain sentences. Nothing is called clear unless its interval shows it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from statistics import NormalDist
from typing import NamedTuple

from tarsas.bots.tally import Z_95
from tarsas.lab import wording
from tarsas.lab.estimates import TAIL
from tarsas.lab.results import ALL, AimVerdict, Figure

# The most pressing first. None is for a fact with no aim.
VERDICTS: dict[AimVerdict | None, str] = {
    "missed": "Off the aim",
    "doubtful": "In doubt",
    "likely": "Likely fine",
    "met": "On the aim",
    None: "Also seen",
}
OFF = {"missed": "Clearly off", "doubtful": "Off, but perhaps by chance"}


class BalanceFinding(NamedTuple):
    measure: str
    text: str
    verdict: AimVerdict | None = None


def findings(figures: Iterable[Figure]) -> list[BalanceFinding]:
    """Of one edition."""
    found = [_finding(group) for group in _by_measure(figures)]
    return sorted(found, key=lambda finding: list(VERDICTS).index(finding.verdict))


def differences(figures: Sequence[Figure], editions: Sequence[str]) -> list[BalanceFinding]:
    """Where the second edition clearly differs from the first."""
    seconds = {(it.measure.id, it.item, it.players): it for it in figures if it.edition == 1}
    found = []
    for group in _by_measure(figure for figure in figures if figure.edition == 0):
        pairs = [
            (it, seconds[key])
            for it in _told(group)
            if (key := (it.measure.id, it.item, it.players)) in seconds
        ]
        # Of fifty guests, a few would seem to differ by chance alone, so the bar rises with their number.
        bar = NormalDist().inv_cdf(1 - TAIL / max(1, len(pairs))) / Z_95
        clear = sorted((pair for pair in pairs if _surety(*pair) > bar), key=lambda pair: -_surety(*pair))
        if clear:
            changes = wording.listed([_change(*pair) for pair in clear])
            text = f"{group[0].measure.title}, {editions[0]} against {editions[1]}: {changes}."
            found.append(BalanceFinding(group[0].measure.id, text))
    return found


def _by_measure(figures: Iterable[Figure]) -> Iterator[list[Figure]]:
    with_words = (figure for figure in figures if figure.measure.finding)
    return (list(group) for _, group in groupby(with_words, lambda figure: figure.measure.id))


def _told(figures: list[Figure]) -> list[Figure]:
    """Those over all player counts, if the measure has them."""
    return [figure for figure in figures if figure.players == ALL] or figures


def _finding(figures: list[Figure]) -> BalanceFinding:
    measure = figures[0].measure
    text = measure.finding.format(_edges(_told(figures)) if measure.kind == "edge" else _span(figures))
    if not measure.aim:
        return BalanceFinding(measure.id, text)
    judged = [figure for figure in figures if figure.verdict]
    verdict = min((figure.verdict for figure in judged), key=list(VERDICTS).index)
    text += f" The aim is {measure.aim.words}."
    if verdict in OFF:
        off = [figure for figure in judged if figure.verdict == verdict]
        # A thing's miss over all player counts speaks for its misses at each.
        whole = {figure.item for figure in off if figure.name and figure.players == ALL}
        named = [it for it in off if (it.item in whole) == (it.players == ALL)]
        if named and len(off) < len(judged):
            text += f" {OFF[verdict]}: {wording.listed([*map(wording.placed, sorted(named, key=_miss))])}."
    return BalanceFinding(measure.id, text, verdict)


def _miss(figure: Figure) -> float:
    """The furthest outside its aim is the least."""
    assert figure.aim
    return min(figure.estimate.value - figure.aim[0], figure.aim[1] - figure.estimate.value)


def _span(figures: list[Figure]) -> str:
    told = _told(figures)
    if told[0].measure.kind == "wins" and told[0].players != ALL:
        # Shares can only be compared at one table size: the one where they lie furthest from fair.
        widest = max(told, key=lambda figure: abs(figure.estimate.value - (figure.fair or 0))).players
        told = [figure for figure in told if figure.players == widest]
    least, most = (end(told, key=lambda figure: figure.estimate.value) for end in (min, max))
    if least is not most:
        span = f"from {wording.placed(least)} to {wording.placed(most)}"
    else:
        span = wording.placed(least) if len(told) == 1 else f"{wording.amount(least)} in each case"
    if least.measure.kind == "wins":
        span += f", where {least.fair:.0%} would be fair"
    return span


def _edges(figures: list[Figure]) -> str:
    figures = [figure for figure in figures if figure.can_be_sure]
    above = sorted((it for it in figures if it.estimate.low > 0), key=lambda it: -it.estimate.value)
    below = sorted((it for it in figures if it.estimate.high < 0), key=lambda it: it.estimate.value)
    sides = [
        f"{words} {wording.listed([f'{it.name} ({wording.value(it)} points)' for it in side])}"
        for words, side in (("more often with", above), ("less often with", below))
        if side
    ]
    return "; ".join(sides) or "about as often with any of them, as far as these games show"


def _surety(first: Figure, second: Figure) -> float:
    """The difference, over how far its own 95% interval reaches towards 0 (Newcombe's square and add)."""
    if not (first.can_be_sure and second.can_be_sure):
        return 0.0
    lower, upper = sorted((first.estimate, second.estimate))
    reach = math.hypot(lower.high - lower.value, upper.value - upper.low)
    difference = upper.value - lower.value
    return difference and (difference / reach if reach else math.inf)


def _change(first: Figure, second: Figure) -> str:
    change = f"{wording.value(first)} against {wording.value(second)}"
    return f"{change} ({wording.place(first)})" if wording.place(first) else change
