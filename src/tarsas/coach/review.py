"""Looking back at a game: the chances over time, the costliest decisions, and luck.

The two passes are done in short stretches, so that any worker can take the next and none is held for long.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from tarsas.core.game import Game
from tarsas.games import begin, find_game
from tarsas.spec.coach import Coach

# Seconds of work after which a stretch ends.
STRETCH = 0.5
# A longer game has only so many of its decisions weighed: those at which the mover's chance fell most.
MOST_WEIGHED = 600
COSTLIEST = 3
# A smaller difference between two moves is within the coach's own error.
LEAST_COST = 0.005


class Rating(NamedTuple):
    """A position: each seat's chance of winning, and the seat to move, if it is a seat."""

    chances: tuple[float, ...]
    mover: int | None


class Verdict(NamedTuple):
    """The decision after so many moves, with the mover's chance after the move made and after the best."""

    made: int
    seat: int
    better: str
    chance: float
    best_chance: float
    # What the better move is for, if it only leads on.
    then: str | None = None

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


@dataclass
class Review:
    # After each number of moves, from none to all.
    ratings: list[Rating] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)

    def decisions(self) -> list[int]:
        return [made for made, rating in enumerate(self.ratings[:-1]) if rating.mover is not None]

    def to_weigh(self) -> list[int]:
        def gain(made: int) -> float:
            (before, seat), (after, _) = self.ratings[made : made + 2]
            assert seat is not None
            return after[seat] - before[seat]

        return sorted(sorted(self.decisions(), key=gain)[:MOST_WEIGHED])

    def costliest(self, seat: int) -> list[Verdict]:
        own = [verdict for verdict in self.verdicts if verdict.seat == seat and verdict.cost >= LEAST_COST]
        return sorted(own, key=lambda verdict: -verdict.cost)[:COSTLIEST]

    def luck(self, seat: int) -> float:
        """All that dice and draws added to this seat's chance, less all that they took."""
        return sum(
            after.chances[seat] - before.chances[seat]
            for before, after in pairwise(self.ratings)
            if before.mover is None
        )

    def share_of_luck(self) -> float:
        """How much of all the movement in the chances, up or down, came with dice and draws."""
        swings = [
            (before.mover, sum(abs(a - b) for a, b in zip(after.chances, before.chances, strict=True)))
            for before, after in pairwise(self.ratings)
        ]
        whole = sum(swing for _, swing in swings)
        return sum(swing for mover, swing in swings if mover is None) / whole if whole else 0


def rate(game: Game[Any], first: int) -> list[Rating]:
    """A stretch of this game's positions, from that after `first` moves. They are rated with every secret."""
    coach, ratings = _coach(game), []
    for played in _stretch(game, range(first, game.move_count + 1)):
        mover = played.actor if isinstance(played.actor, int) else None
        ratings.append(Rating(tuple(coach.chances(played)), mover))
    return ratings


def weigh(game: Game[Any], decisions: Sequence[int]) -> list[Verdict]:
    """A stretch of these decisions, from the first. Each is judged by what its seat knew."""
    coach, moves, verdicts = _coach(game), game.moves(), []
    for played in _stretch(game, decisions):
        made = played.move_count
        seat, move, rng = played.actor, moves[made], Random(made)
        assert isinstance(seat, int)
        known = played.imagine(seat, rng)
        chances = coach.weigh(known, move, rng)
        best = max([move, *chances], key=chances.__getitem__)
        then = _best_after(coach, known, best, rng) if best != move and coach.leads_on(known, best) else None
        verdicts.append(Verdict(made, seat, best, chances[move], chances[best], then))
    return verdicts


def weigh_beside(game: Game[Any], made: str, tried: str) -> dict[str, float]:
    """As `weigh` had this decision, with another move set at its own distance from the best."""

    def chances(move: str) -> Mapping[str, float]:
        assert isinstance(game.actor, int)
        return _coach(game).weigh(game.imagine(game.actor, rng := Random(game.move_count)), move, rng)

    if tried in (reviewed := dict(chances(made))):
        return reviewed
    cost = max((others := chances(tried)).values()) - others[tried]
    return reviewed | {tried: max(0, max(reviewed.values()) - cost)}


def _best_after(coach: Coach, game: Game[Any], move: str, rng: Random) -> str | None:
    """Nothing, if the next move makes itself."""
    line = game.copy()
    if len(list(line.steps(move))) > 1:
        return None
    chances = coach.weigh(line, line.legal()[0], rng)
    return max(chances, key=chances.__getitem__)


def _stretch(game: Game[Any], counts: Iterable[int]) -> Iterator[Game[Any]]:
    """The game after each of these rising numbers of moves, until the caller has worked for long enough."""
    deadline = time.process_time() + STRETCH
    moves, played = game.moves(), begin(game.setup)
    for made in counts:
        for move in moves[played.move_count : made]:
            played.play(move)
        yield played
        if time.process_time() > deadline:
            break


def _coach(game: Game[Any]) -> Coach:
    coach = find_game(game.setup.rules.game).coach()
    assert coach is not None
    return coach
