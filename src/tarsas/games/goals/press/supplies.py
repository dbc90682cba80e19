"""How many of each banknote, card and marker the box holds."""

from collections import Counter
from collections.abc import Mapping

from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES, SPOTS

# Copies by face value, unless the edition says.
USUAL: Mapping[str, Mapping[int, int]] = {
    "money": {1000: 30, 2000: 24, 5000: 18, 10_000: 24, 20_000: 12, 50_000: 12},
    "notes": {10_000: 15, 20_000: 15, 50_000: 9, 100_000: 9},
    "goal_cards": {1: 24, 3: 6},
    "teamwork": {1: 18, 3: 12},
    "speed": {1: 18, 3: 12},
}
# A marker has an edge for each.
STAMINAS = range(4)
# Each side may field a star on every spot and in its goal.
MOST_FIELDED = len(SIDES) * (SPOTS + 1)


def supply(edition: Edition, name: str) -> list[tuple[int, int]]:
    stated: Mapping[int, int] | None = getattr(edition.print, name)
    return sorted((stated or USUAL[name]).items())


def star_markers(edition: Edition) -> dict[tuple[int, int | None], int]:
    """Copies by value and stamina, for any two line-ups. None is a stamina that turning the marker shows."""
    stars = Counter(
        (star.value, None if star.stamina in STAMINAS else star.stamina)
        for star in edition.footballers.values()
    )
    kinds = sorted(stars, key=lambda kind: (kind[1] or 0, kind[0]))
    return {kind: min(stars[kind], MOST_FIELDED) for kind in kinds}
