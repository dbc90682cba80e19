"""For squads with too many line-ups to try, a shortlist that grows by answers to its own best play."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import isqrt

from tarsas.games.goals.bots.expert.lineups import best_answer, odds_of
from tarsas.games.goals.bots.expert.usual import Lineup, usual_lineup
from tarsas.games.goals.calculator.candidates import GivenTeam, benched
from tarsas.games.goals.calculator.placing import Placing, PlacingGame, lineups_after
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import DARK, LIGHT

# The most changes of places that one answer makes, and about how many matches it solves for them.
CHANGES, ANSWER_COST = 6, 120
# One part in so many of the allowance goes on each side's neighbours, and on the pairs of the finished lists.
TRIAL_SHARE, MATRIX_SHARE = 4, 6


class Shortlist:
    """Its work is in proportion to the `allowance`, a number of matches to solve."""

    def __init__(self, edition: Edition, teams: Sequence[GivenTeam], allowance: int) -> None:
        self._edition, self._teams, self._allowance = edition, teams, allowance
        self._clubs, self._placed = [team.club for team in teams], [team.placed for team in teams]
        self._lineups = [
            [usual_lineup(edition, side, it.club.stars, it.placed)] for side, it in enumerate(teams)
        ]
        self._odds: dict[tuple[int, int], float] = {}
        self._answers = 0

    def grown(self) -> list[list[Lineup]]:
        self._argue()
        more = [self._near_misses(side) for side in (DARK, LIGHT)]
        length = isqrt(self._allowance // MATRIX_SHARE)
        return [
            [*ours, *rest[: max(0, length - len(ours))]]
            for ours, rest in zip(self._lineups, more, strict=True)
        ]

    def _argue(self) -> None:
        """Until neither side, at any point of the best play, finds a new way to do better."""
        while self._answers < self._allowance // ANSWER_COST:
            order = list(PlacingGame(self._lineups, self._matrix()).best_play(self._placed))
            found = [(side, it) for side in (DARK, LIGHT) for it in self._second_thoughts(side, order)]
            if not (new := [(side, it) for side, it in found if it not in self._lineups[side]]):
                return
            for side, lineup in new:
                self._lineups[side].append(lineup)

    def _near_misses(self, side: int) -> list[Lineup]:
        """Neighbours, by how near each comes to being the best answer to something.

        They let a side place one star and keep a good choice for the next, which best answers alone do not.
        """
        ours, theirs = self._lineups[side], self._lineups[1 - side]
        near = (it for lineup in reversed(ours) for it in self._neighbours(side, lineup, self._placed[side]))
        new = {frozenset(it.items()): it for it in near if it not in ours}
        trials = [*ours, *islice(new.values(), self._allowance // TRIAL_SHARE // len(theirs))]
        chances = [self._chances(side, trials, rival) for rival in theirs]
        regrets = [
            min(max(against) - against[number] for against in chances) for number in range(len(trials))
        ]
        return [trials[number] for number in sorted(range(len(ours), len(trials)), key=regrets.__getitem__)]

    def _chances(self, side: int, ours: Sequence[Lineup], theirs: Lineup) -> list[float]:
        dark = odds_of(self._edition, self._clubs, [(theirs, it) if side else (it, theirs) for it in ours])
        return [1 - chance for chance in dark] if side else dark

    def _matrix(self) -> list[list[float]]:
        darks, lights = self._lineups
        rows, columns = range(len(darks)), range(len(lights))
        new = [pair for pair in product(rows, columns) if pair not in self._odds]
        odds = odds_of(self._edition, self._clubs, [(darks[row], lights[column]) for row, column in new])
        self._odds.update(zip(new, odds, strict=True))
        return [[self._odds[row, column] for column in columns] for row in rows]

    def _second_thoughts(self, side: int, order: Sequence[Placing]) -> Iterator[Lineup]:
        """What this side would rather have done against the other's line-up, from each of its placings on."""
        pair, placed, better = lineups_after(self._placed, order), dict(self._placed[side]), None
        for _, spot, star in (it for it in order if it.side == side):
            if better is None or not placed.items() <= better.items():
                yield (better := self._answer(side, pair, placed))
            placed[spot] = star

    def _answer(self, side: int, pair: Sequence[Lineup], placed: Lineup) -> Lineup:
        """The best substitution, if there is a bench, and then the best changes of places."""
        self._answers += 1
        start = list(pair)
        if benched(self._teams[side], pair[side]):
            trials = [pair[side], *self._neighbours(side, pair[side], placed)]
            chances = self._chances(side, trials, pair[1 - side])
            start[side] = trials[chances.index(max(chances))]
        return best_answer(self._edition, self._clubs, side, start, placed, CHANGES)

    def _neighbours(self, side: int, lineup: Lineup, placed: Lineup) -> Iterator[Lineup]:
        """A star goes to another spot, and whoever stood there takes their place, on the pitch or bench."""
        former = {star: spot for spot, star in lineup.items()}
        for star in self._clubs[side].stars:
            for spot in self._edition.pitch.posts[side][self._edition.footballers[star].role]:
                if spot not in placed and star not in placed.values() and spot != former.get(star):
                    changed = {at: who for at, who in lineup.items() if who != star}
                    if star in former and spot in lineup:
                        changed[former[star]] = lineup[spot]
                    yield changed | {spot: star}
