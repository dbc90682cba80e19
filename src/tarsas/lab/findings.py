"""A run's figures in plain sentences. Nothing is called clear unless chance cannot explain it."""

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
OFF = {"missed": "Clearly off", "doubtful": "Too close to call"}


class BalanceFinding(NamedTuple):
    # The id of the measure that shows it, unless the edition's file does.
    measure: str
    title: str
    text: str
    verdict: AimVerdict | None = None


def findings(figures: Iterable[Figure]) -> list[BalanceFinding]:
    """Of one edition."""
    found = [_finding(group) for group in by_measure(figures)]
    return sorted(found, key=lambda finding: list(VERDICTS).index(finding.verdict))


def by_measure(figures: Iterable[Figure]) -> Iterator[list[Figure]]:
    with_words = (figure for figure in figures if figure.measure.finding)
    return (list(group) for _, group in groupby(with_words, lambda figure: figure.measure.id))


def telling(figures: Sequence[Figure]) -> list[Figure]:
    """Those of a measure that speak for it: the judged ones, and over all player counts if it has such."""
    judged = [figure for figure in figures if figure.is_judged] or list(figures)
    return [figure for figure in judged if figure.players == ALL] or judged


def verdict_of(figures: Iterable[Figure]) -> AimVerdict | None:
    """A measure's is that of its worst figure."""
    return min((figure.verdict for figure in figures), key=list(VERDICTS).index)


def widened(tests: int) -> float:
    """How much wider a 95% interval must be, for so many of them to hold together (Bonferroni)."""
    return NormalDist().inv_cdf(1 - TAIL / max(1, tests)) / Z_95


def _finding(figures: list[Figure]) -> BalanceFinding:
    measure, told, verdict = figures[0].measure, telling(figures), verdict_of(figures)
    text = measure.finding.format(_edges(told) if measure.kind == "edge" else _span(told))
    if measure.aim:
        text += f" The aim is {measure.aim.words}."
    if verdict in OFF:
        off = [figure for figure in figures if figure.verdict == verdict]
        # A thing's miss over all player counts speaks for its misses at each.
        whole = {figure.item for figure in off if figure.name and figure.players == ALL}
        named = [it for it in off if (it.item in whole) == (it.players == ALL)]
        if named and len(off) < sum(figure.is_judged for figure in figures):
            named.sort(key=lambda figure: -abs(figure.miss))
            text += f" {OFF[verdict]}: {wording.listed([*map(wording.placed, named)])}."
    return BalanceFinding(measure.id, measure.title, text, verdict)


def _span(told: list[Figure]) -> str:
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
    bar = widened(len(figures))
    figures = sorted((it for it in figures if it.can_be_sure), key=lambda it: -abs(it.estimate.value))
    above = [it for it in figures if it.estimate.value > bar * (it.estimate.value - it.estimate.low)]
    below = [it for it in figures if -it.estimate.value > bar * (it.estimate.high - it.estimate.value)]
    sides = [
        f"{words} {wording.listed([f'{it.name} ({wording.value(it)} points)' for it in side])}"
        for words, side in (("more often with", above), ("less often with", below))
        if side
    ]
    return "; ".join(sides) or "about as often with any of them, as far as these games show"
