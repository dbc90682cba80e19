"""The two teams of a match, as far as its odds depend on them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.duel import team
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.match import Duellist

# Dark's teamwork and speed cards, then light's.
PassCards = tuple[int, int, int, int]


class Fixture(NamedTuple):
    # Each side's player on each spot and in its goal.
    players: tuple[Mapping[str, Duellist], ...]
    # Team attack, which every penalty kicker adds.
    attack: tuple[int, int]


def fixture_of(edition: Edition, clubs: Sequence[Club], lineups: Sequence[Mapping[str, str]]) -> Fixture:
    players = [
        team(edition, side, club.attack, club.defence, lineups[side]) for side, club in enumerate(clubs)
    ]
    return Fixture(tuple(players), (clubs[0].attack, clubs[1].attack))


def cards_of(clubs: Sequence[Club]) -> PassCards:
    dark, light = clubs
    return dark.teamwork, dark.speed, light.teamwork, light.speed
