"""Chances, rounded for people to read."""

from babel.numbers import format_percent

from tarsas.words.voice import Voice

# Sums of floats miss 0 and 1 by less than this.
_ROUNDING_ERROR = 1e-9
_PER_MILLE = 1000


def out_of(whole: int, chance: float) -> int:
    """Only what is certain comes out as none or all."""
    is_certain = min(chance, 1 - chance) < _ROUNDING_ERROR
    return round(whole * chance) if is_certain else min(max(round(whole * chance), 1), whole - 1)


def percent(chance: float) -> int:
    return out_of(100, chance)


def shares(chance: float, voice: Voice) -> list[str]:
    """A chance and what is left, to a tenth of a percent. They add up to 100%."""
    first = out_of(_PER_MILLE, chance)
    return [
        format_percent(it / _PER_MILLE, "0.0%", locale=voice.language) for it in (first, _PER_MILLE - first)
    ]
