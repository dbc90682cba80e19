"""The figure on each shirt."""

from tarsas.core.rules import View
from tarsas.games.goals.rules.duel import team
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES


def bonuses(edition: Edition, view: View) -> dict[str, dict[str, int]]:
    """What each side adds to its dice on each spot, as the line-ups stand."""
    match, found = view["match"], {}
    for side, name in enumerate(SIDES):
        club = view["players"][match[name]]
        players = team(edition, side, club["attack"], club["defence"], match["lineup"][name])
        found[name] = {spot: player.level + player.value for spot, player in players.items()}
    return found
