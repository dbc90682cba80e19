"""An axis with round ends, on which places are percentages."""

import math
from collections.abc import Iterable

# At most this many steps, so that the labels fit a narrow chart.
STEPS = 4


class Scale:
    def __init__(self, values: Iterable[float]) -> None:
        """It takes in 0 and every finite value."""
        shown = [0.0, *filter(math.isfinite, values)]
        least, most = min(shown), max(shown)
        most += least == most
        power = 10.0 ** math.floor(math.log10((most - least) / STEPS))
        for step in (power, 2 * power, 5 * power, 10 * power, 20 * power):
            first, last = math.floor(least / step + 1e-9), math.ceil(most / step - 1e-9)
            if last - first <= STEPS + 1:
                break
        self.ticks = [step * number for number in range(first, last + 1)]

    def __call__(self, value: float) -> float:
        """What lies beyond an end is drawn at it."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(100 * min(1.0, max(0.0, share)), 1)
