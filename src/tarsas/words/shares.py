"""The two sides' chances in a contest, to a tenth of a percent."""

from babel.numbers import format_percent

from tarsas.words.voice import Voice


def shares(chance: float, voice: Voice) -> list[str]:
    """A chance and what is left. They add up to 100%, and only what is certain shows as that."""
    is_certain = min(chance, 1 - chance) < 1e-9
    first = round(1000 * chance) if is_certain else min(max(round(1000 * chance), 1), 999)
    return [format_percent(it / 1000, "0.0%", locale=voice.language) for it in (first, 1000 - first)]
