"""A team, and the line-ups that it can make."""

from itertools import chain, islice, permutations, product
from typing import NamedTuple

from tarsas.games.goals.bots.expert.usual import Lineup
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition


class GivenTeam(NamedTuple):
    club: Club
    # Spot to star, for those whose place is given.
    placed: dict[str, str]


def every_lineup(edition: Edition, side: int, team: GivenTeam, most: int) -> list[Lineup]:
    """The ways to field as many stars as fit, cut off after `most`."""
    ways = []
    for role, posts in edition.pitch.posts[side].items():
        spots = [spot for spot in posts if spot not in team.placed]
        stars = [star for star in benched(team, team.placed) if edition.footballers[star].role == role]
        if len(stars) <= len(spots):
            ways.append(
                [list(zip(it, stars, strict=True)) for it in islice(permutations(spots, len(stars)), most)]
            )
        else:
            ways.append(
                [list(zip(spots, it, strict=True)) for it in islice(permutations(stars, len(spots)), most)]
            )
    return [team.placed | dict(chain(*way)) for way in islice(product(*ways), most)]


def benched(team: GivenTeam, lineup: Lineup) -> list[str]:
    return [star for star in team.club.stars if star not in lineup.values()]
