"""What a page works out about the clubs from a view."""

from collections.abc import Iterable
from typing import NamedTuple

from tarsas.core.rules import View
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.conditions import meets, stat
from tarsas.games.goals.rules.contents import Condition
from tarsas.games.goals.rules.edition import Edition


class Nearness(NamedTuple):
    holds: bool
    own: int
    # Only where the condition asks for more than every rival.
    best_rival: int | None


def clubs_of(view: View) -> list[Club]:
    clubs = []
    for player in view["players"]:
        clubs.append(Club(0))
        for key in Club.__slots__:
            setattr(clubs[-1], key, player[key])
    return clubs


def nearness(
    edition: Edition, clubs: list[Club], seat: int, conditions: Iterable[Condition]
) -> tuple[Nearness, ...]:
    found = []
    for condition in conditions:
        values = [stat(edition, club, condition.stat) for club in clubs]
        own = values.pop(seat)
        found.append(
            Nearness(meets(condition, own, max(values)), own, max(values) if condition.most else None)
        )
    return tuple(found)
