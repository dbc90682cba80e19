"""The line-ups that are worth comparing: all there are, or else a shortlist of answers to each other."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, permutations, product
from typing import NamedTuple

from tarsas.games.goals.bots.expert.lineups import Lineup, best_answer, odds_of, usual_lineup
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import DARK, LIGHT

# How many changes of places one answer may make.
CHANGES = 6


class Team(NamedTuple):
    club: Club
    # Spot to star, for those whose place is given.
    placed: dict[str, str]


def every_lineup(edition: Edition, side: int, team: Team, most: int) -> list[Lineup]:
    """The ways to field as many stars as fit, cut off after `most`."""
    ways = []
    for role, posts in edition.pitch.posts[side].items():
        spots = [spot for spot in posts if spot not in team.placed]
        stars = [star for star in _benched(team, team.placed) if edition.footballers[star].role == role]
        if len(stars) <= len(spots):
            ways.append(
                [list(zip(it, stars, strict=True)) for it in islice(permutations(spots, len(stars)), most)]
            )
        else:
            ways.append(
                [list(zip(spots, it, strict=True)) for it in islice(permutations(stars, len(spots)), most)]
            )
    return [team.placed | dict(chain(*way)) for way in islice(product(*ways), most)]


def shortlists(edition: Edition, teams: Sequence[Team], rounds: int) -> list[list[Lineup]]:
    """Each side starts from its usual line-up, and the two answer each other until they repeat themselves."""
    pair = [usual_lineup(edition, side, team.club.stars, team.placed) for side, team in enumerate(teams)]
    found = [[lineup] for lineup in pair]
    seen: list[list[Lineup]] = []
    while pair not in seen and len(seen) < rounds:
        seen.append(pair.copy())
        for side in (LIGHT, DARK):
            pair[side] = _answer(edition, teams, side, pair)
            if pair[side] not in found[side]:
                found[side].append(pair[side])
    return found


def _answer(edition: Edition, teams: Sequence[Team], side: int, pair: Sequence[Lineup]) -> Lineup:
    """The best substitution, if any helps, and then the best changes of places."""
    clubs, team = [team.club for team in teams], teams[side]
    trials = [
        (it, pair[LIGHT]) if side == DARK else (pair[DARK], it)
        for it in _substitutions(edition, team, pair[side])
    ]
    dark = odds_of(edition, clubs, trials) if len(trials) > 1 else [0.0]
    start = trials[dark.index(max(dark) if side == DARK else min(dark))]
    return best_answer(edition, clubs, side, start, team.placed, CHANGES)


def _substitutions(edition: Edition, team: Team, lineup: Lineup) -> Iterator[Lineup]:
    yield lineup
    for star, (spot, other) in product(_benched(team, lineup), lineup.items()):
        if spot not in team.placed and edition.footballers[star].role == edition.footballers[other].role:
            yield {**lineup, spot: star}


def _benched(team: Team, lineup: Lineup) -> list[str]:
    return [star for star in team.club.stars if star not in lineup.values()]
