"""The figure on each shirt."""

from collections.abc import Mapping

from tarsas.core.rules import View
from tarsas.games.goals.rules.duel import team
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES


def shirt_figures(
    edition: Edition, side: int, attack: int, defence: int, lineup: Mapping[str, str]
) -> dict[str, int]:
    """What a side adds to its dice on each spot."""
    return {spot: it.level + it.value for spot, it in team(edition, side, attack, defence, lineup).items()}


def bonuses(edition: Edition, view: View) -> dict[str, dict[str, int]]:
    """Both sides' figures, as the line-ups stand."""
    match = view["match"]
    clubs = {name: view["players"][match[name]] for name in SIDES}
    return {
        name: shirt_figures(
            edition, side, clubs[name]["attack"], clubs[name]["defence"], match["lineup"][name]
        )
        for side, name in enumerate(SIDES)
    }
