"""How likely chance alone is to put a figure as far beyond a bound as it lies."""

import math
from statistics import NormalDist


def binomial(hits: int, tries: int, rate: float) -> float:
    """The chance of exactly so many hits."""
    ways = math.lgamma(tries + 1) - math.lgamma(hits + 1) - math.lgamma(tries - hits + 1)
    return math.exp(ways + hits * math.log(rate) + (tries - hits) * math.log1p(-rate))


def share_fluke(share: float, tries: float, bound: float) -> float:
    """The binomial's exact tail, since the normal curve makes a few lucky games look like proof."""
    if share < bound:
        share, bound = 1 - share, 1 - bound
    if not 0 < bound < 1:
        return float(share == bound)
    whole = round(tries)
    # A split win counts against the miss.
    least = math.floor(share * whole + 1e-9)
    last = min(whole, least + 10 * math.isqrt(whole))
    return math.fsum(binomial(hits, whole, bound) for hits in range(least, last + 1))


def mean_fluke(errors: float, degrees: int) -> float:
    """Student's tail beyond so many standard errors, by Wallace's transformation to the normal curve."""
    z = math.sqrt(degrees * math.log1p(errors**2 / degrees)) * (8 * degrees + 1) / (8 * degrees + 3)
    return NormalDist().cdf(-z)
