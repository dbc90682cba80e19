"""Figures that are worked out from a view: how near a club is to its conditions, and what each shirt adds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.conditions import meets, stat
from tarsas.games.goals.rules.contents import Condition
from tarsas.games.goals.rules.duel import team
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES, Side
from tarsas.games.goals.rules.view import MatchView, View


class Nearness(NamedTuple):
    holds: bool
    own: int
    # Only where the condition asks for more than every rival.
    best_rival: int | None


def clubs_of(view: View) -> list[Club]:
    clubs = []
    for player in view["players"]:
        clubs.append(Club(0))
        for key, value in player.items():
            if key != "name":
                setattr(clubs[-1], key, value)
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


def shirt_figures(
    edition: Edition, side: int, attack: int, defence: int, lineup: Mapping[str, str]
) -> dict[str, int]:
    """What a side adds to its dice on each spot."""
    return {spot: it.level + it.value for spot, it in team(edition, side, attack, defence, lineup).items()}


def bonuses(edition: Edition, view: View, match: MatchView) -> dict[Side, dict[str, int]]:
    """Both sides' figures, as the line-ups stand."""
    clubs = {name: view["players"][match[name]] for name in SIDES}
    return {
        name: shirt_figures(
            edition, side, clubs[name]["attack"], clubs[name]["defence"], match["lineup"][name]
        )
        for side, name in enumerate(SIDES)
    }
