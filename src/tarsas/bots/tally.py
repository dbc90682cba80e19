"""Who won how many of a contest's games, and how sure that is."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt

from tarsas.bots.arena import Outcome

# The normal distribution's two-sided 95% point.
Z_95 = 1.959964


def wilson(rate: float, tries: float) -> tuple[float, float]:
    """Wilson's interval for a rate, which stays honest near 0% and 100%."""
    spread = Z_95**2 / tries
    middle = (rate + spread / 2) / (1 + spread)
    reach = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - reach), min(1.0, middle + reach)


class Tally:
    """Its sums are exact, so the order in which the games end does not show."""

    def __init__(self, entrants: int, outcomes: Iterable[Outcome]) -> None:
        self.games = 0
        self.unfinished = 0
        self.wins = [Fraction(0)] * entrants
        self._lengths: Counter[int] = Counter()
        for outcome in outcomes:
            self.games += 1
            if not outcome.winners:
                self.unfinished += 1
                continue
            self._lengths[outcome.moves] += 1
            for entrant in outcome.winners:
                self.wins[entrant] += Fraction(1, len(outcome.winners))

    def rate(self, entrant: int) -> float:
        """The share of all games that an entrant won, unfinished ones included."""
        return float(self.wins[entrant] / self.games)

    def interval(self, entrant: int) -> tuple[float, float]:
        return wilson(self.rate(entrant), self.games)

    def length(self, share: float) -> int | None:
        """The moves within which this share of the finished games ended: 0.5 is the median, 1 the longest."""
        ended, finished = 0, self._lengths.total()
        for moves in sorted(self._lengths):
            ended += self._lengths[moves]
            if ended >= share * finished:
                return moves
        return None
