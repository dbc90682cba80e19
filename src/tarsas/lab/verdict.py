"""The lab's word on one edition, and the findings behind it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from tarsas.lab import wording
from tarsas.lab.decisions import AT_STAKE, MATTERING
from tarsas.lab.findings import BalanceFinding, by_measure, findings, telling, verdict_of
from tarsas.lab.results import ALL, AimVerdict, Figure
from tarsas.spec.study import CORE, MECHANISMS, Fault, Measure

Grade = Literal["Trivial", "Needs work", "No clear fault", "Sound"]
# So many faults of the file come before the missed aims, so that the first screen has some of each.
LEADING_FAULTS = 3
MET = ("met", "likely")


class Verdict:
    def __init__(
        self,
        measures: Iterable[Measure],
        figures: Sequence[Figure],
        faults: Iterable[Fault],
        unchecked: Iterable[str],
    ) -> None:
        found = list(faults)
        self.faults = [BalanceFinding("", fault.title, fault.text, "missed") for fault in found]
        self.fault_sizes = {fault.title: fault.size for fault in found}
        self.unchecked = list(unchecked)
        self._figures = {group[0].measure.id: group for group in by_measure(figures)}
        self._mechanisms = telling(self._figures.get(MECHANISMS, []))
        self._unused = [figure for figure in self._mechanisms if _is_unused(figure)]
        # Of each aim that was measured.
        self._aims = {aim: verdict for aim, group in self._figures.items() if (verdict := verdict_of(group))}
        self._unmeasured = sum(it.aim is not None and it.id not in self._aims for it in measures)
        self._is_thin = not all(it.can_be_sure for aim in self._aims for it in telling(self._figures[aim]))

    @property
    def grade(self) -> Grade:
        if self._hollows():
            return "Trivial"
        if self.faults or self._off("missed"):
            return "Needs work"
        return "No clear fault" if self._off("doubtful") or self._unmeasured or self._is_thin else "Sound"

    @property
    def reason(self) -> str:
        """One sentence."""
        if hollows := self._hollows():
            said = list(hollows.values())
        elif self.grade == "Needs work":
            missed = len(self._off("missed"))
            said = [f"its components have {wording.count(len(self.faults), 'fault')}"] * bool(self.faults)
            said += [f"it clearly misses {wording.count(missed, 'aim')}"] * bool(missed)
        else:
            doubts = len(self._off("doubtful"))
            said = [f"more games would settle {wording.count(doubts, 'aim')} in doubt"] * bool(doubts)
            said += [f"this run leaves out {wording.count(self._unmeasured, 'aim')}"] * bool(self._unmeasured)
            said = said or ["these are too few games to be sure" if self._is_thin else "it meets every aim"]
        return f"{', and '.join(said).capitalize()}."

    def complaints(self) -> list[BalanceFinding]:
        """The gravest first. Doubts are told only where nothing is clearly wrong."""
        hollows, missed = self._hollows(), self._off("missed")
        clear = [
            *map(self._brief, hollows),
            *self.faults[:LEADING_FAULTS],
            *(self._brief(aim) for aim in missed if aim not in hollows),
            *self.faults[LEADING_FAULTS:],
        ]
        return clear or [*map(self._brief, self._off("doubtful"))]

    def merits(self) -> list[BalanceFinding]:
        """The aims that are met, but for those that `vitals` tells."""
        aims = [aim for aim in self._aims if aim not in (MATTERING, MECHANISMS)]
        found = findings(figure for aim in aims for figure in self._figures[aim])
        return [finding for finding in found if finding.verdict in MET]

    def vitals(self) -> Iterator[tuple[str, str]]:
        """A few figures, each with the words that follow it."""
        for figure in telling(self._figures.get(MATTERING, [])):
            if figure.aim:
                yield wording.value(figure), "of a player's decisions matter"
        # Playouts seldom prove a beginner wrong, so the stakes are the more telling floor.
        for figure in telling(self._figures.get(AT_STAKE, [])) if MATTERING not in self._aims else ():
            yield f"{wording.value(figure)}+", "of a player's decisions have a stake"
        if mechanisms := len(self._mechanisms):
            in_use = sum(figure.verdict in MET for figure in self._mechanisms)
            yield f"{in_use} of {mechanisms}", "mechanisms in use"
        if self._aims:
            met = sum(verdict in MET for verdict in self._aims.values())
            yield f"{met} of {len(self._aims)}", "aims met"

    def _hollows(self) -> dict[str, str]:
        """What makes it trivial, by measure."""
        hollows = {}
        if self._aims.get(CORE) == "missed":
            hollows[CORE] = "its core is missing"
        if 2 * len(self._unused) > len(self._mechanisms):
            hollows[MECHANISMS] = "most of the game goes unused"
        if self._aims.get(MATTERING) == "missed":
            hollows[MATTERING] = "few decisions matter"
        return hollows

    def _off(self, verdict: AimVerdict) -> list[str]:
        """The surest first."""
        aims = [aim for aim, its in self._aims.items() if its == verdict]
        return sorted(aims, key=lambda aim: min(figure.fluke for figure in self._figures[aim]))

    def _brief(self, aim: str) -> BalanceFinding:
        """An aim that is off, told by its furthest figure: of all player counts, but wins at one table."""
        verdict = self._aims[aim]
        off = [figure for figure in self._figures[aim] if figure.verdict == verdict]
        are_wins = off[0].measure.kind == "wins"
        worst = max(off, key=lambda figure: ((figure.players == ALL) != are_wins, abs(figure.miss)))
        measure, place = worst.measure, wording.place(worst)
        assert measure.aim
        if aim == CORE:
            text = f"{worst.name} comes into {wording.value(worst)} of the games."
            text += f" The aim is {measure.aim.words}."
        elif aim == MECHANISMS and (verdict == "missed" or aim in self._hollows()):
            text = f"Seldom or never used: {wording.listed([it.name for it in _rarest_first(self._unused)])}."
        elif aim == MECHANISMS:
            text = f"Perhaps too seldom used: {wording.listed([*map(wording.placed, _rarest_first(off))])}."
        else:
            text = measure.finding.format(wording.amount(worst)).removesuffix(".")
            text += f"{f' ({place})' if place else ''}. The aim is {measure.aim.words}."
        return BalanceFinding(aim, measure.title, text, verdict)


def _is_unused(mechanism: Figure) -> bool:
    """A small run proves no miss, but what none of its games used still counts towards a trivial game."""
    return mechanism.verdict == "missed" or (mechanism.can_be_sure and not mechanism.estimate.value)


def _rarest_first(figures: Iterable[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda figure: figure.estimate.value)
