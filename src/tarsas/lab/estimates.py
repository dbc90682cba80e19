"""Figures with 95% intervals, from sums that take no more room as the games go on.

The sums are whole numbers, so the order in which games end does not show. What happens within one game hangs
together, so the intervals take the game as their unit.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tarsas.bots.tally import Z_95, wilson
from tarsas.lab.flukes import binomial, mean_fluke, share_fluke

# Any number of players up to 16 can split this many parts of a win.
PARTS = 720_720
# A histogram keeps this many leading digits, which bounds its size.
DIGITS = 3
# The chance that the truth lies beyond one end of an interval.
TAIL = 0.025
# Student's two-sided 95% points for 1 to 4 degrees of freedom. From there a series is good to 0.2%.
FEW_DEGREES = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    value: float
    low: float
    # Infinite while there are too few games to place it.
    high: float
    games: int

    @property
    def is_open(self) -> bool:
        return math.isinf(self.high)


def student(degrees: int) -> float:
    if degrees <= len(FEW_DEGREES):
        return FEW_DEGREES[degrees - 1]
    z = Z_95
    return (
        z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2) + 3 / degrees**3
    )


@dataclass(frozen=True)
class Ratio:
    """A total over a number of cases, such as goals over matches, and the moments of both by game."""

    games: int = 0
    total: int = 0
    cases: int = 0
    total_squares: int = 0
    products: int = 0
    case_squares: int = 0

    @classmethod
    def of_a_game(cls, amount: float, cases: int) -> "Ratio":
        total = round(amount * PARTS)
        return cls(1, total, cases, total**2, total * cases, cases**2)

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(*map(sum, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def value(self) -> float:
        return self.total / self.cases / PARTS

    def mean(self) -> Estimate:
        reach = student(self.games - 1) * math.sqrt(self._variance()) if self.games > 1 else math.inf
        return Estimate(self.value, max(0.0, self.value - reach), self.value + reach, self.games)

    def share(self) -> Estimate:
        low, high = wilson(self.value, self._tries())
        return Estimate(self.value, min(low, self.value), max(high, self.value), self.games)

    def mean_fluke(self, bound: float) -> float:
        if self.games < 2:
            return 1.0
        error = math.sqrt(self._variance())
        return mean_fluke((self.value - bound) / error, self.games - 1) if error else 0.0

    def share_fluke(self, bound: float) -> float:
        return share_fluke(self.value, self._tries(), bound)

    def _tries(self) -> float:
        """As many independent cases as would make a share vary this much."""
        if self.cases > self.games > 1 and (variance := self._variance()):
            alike = self.value * (1 - self.value) / variance * (Z_95 / student(self.games - 1)) ** 2
            return max(self.games, min(self.cases, alike))
        return self.games

    def _variance(self) -> float:
        ratio = Fraction(self.total, self.cases)
        residue = self.total_squares - 2 * ratio * self.products + ratio**2 * self.case_squares
        return float(residue * self.games / (self.games - 1) / (self.cases * PARTS) ** 2)


@dataclass
class Histogram:
    games: int = 0
    counts: Counter[int] = field(default_factory=Counter)

    def add_game(self, values: Iterable[int]) -> None:
        self.games += 1
        self.counts.update(round(value, min(0, DIGITS - len(str(value)))) for value in values)

    def __add__(self, other: "Histogram") -> "Histogram":
        return Histogram(self.games + other.games, self.counts + other.counts)

    def quantile(self, share: float) -> Estimate:
        """The interval runs between ranks, as wide as if each game gave one value."""
        first, last = _ranks(self.games, share)
        low = self._at(Fraction(first - 1, self.games)) if first else 0
        high = self._at(Fraction(last, self.games), reached=True)
        return Estimate(self._at(Fraction(str(share)), reached=True), low, high, self.games)

    def quantile_fluke(self, share: float, bound: float) -> float:
        """Were the quantile at the bound, this share of the values would lie below it."""
        is_above = self.quantile(share).value > bound
        below = sum(
            count for value, count in self.counts.items() if value < bound or (is_above and value == bound)
        )
        return share_fluke(below / self.counts.total(), self.games, share)

    def _at(self, share: Fraction, reached: bool = False) -> float:
        """The least value that takes in more than this share of them all, or that just reaches it."""
        seen, wanted = 0, share * self.counts.total()
        for value in sorted(self.counts):
            seen += self.counts[value]
            if seen > wanted or (reached and seen == wanted):
                return value
        return math.inf


@lru_cache(maxsize=1024)
def _ranks(values: int, share: float) -> tuple[int, int]:
    """The ranks, from 1, between which a quantile lies, by the binomial. They may fall outside the values."""
    spread = math.sqrt(values * share * (1 - share))
    first = below = max(0, int(values * share - 8 * spread - 8))
    chance = 0.0
    while chance < 1 - TAIL:
        chance += binomial(below, values, share)
        below += 1
        if chance <= TAIL:
            first = below
    return first, below
