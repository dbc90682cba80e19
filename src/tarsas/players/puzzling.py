"""How a player stands with a game's puzzles: their level, their streak, and which puzzle comes next."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import Any

from pydantic import BaseModel

from tarsas.players.ratings import NEWCOMER, Rating, anchor, rated
from tarsas.spec import GameSpec
from tarsas.spec.puzzles import Puzzle

# A run picks among so many of the puzzles nearest to the player's level, less this, so that most are solved.
NEAREST, EASIER_BY = 8, 50


def puzzling_key(spec: GameSpec) -> str:
    return f"puzzles/{spec.id}"


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """The same for everyone. None comes again until all have had their day."""
    return sorted(puzzles, key=lambda puzzle: puzzle.id)[day.toordinal() % len(puzzles)]


class Puzzling(BaseModel, frozen=True):
    level: Rating = NEWCOMER
    # Whether each was solved at its first try, the one last met coming last.
    tried: dict[str, bool] = {}
    # The last day whose puzzle was tried, and for how many days in a row it had then been solved.
    day: date | None = None
    streak: int = 0
    best_streak: int = 0

    def streak_on(self, day: date) -> int:
        return self.streak if self.day and day - self.day <= timedelta(1) else 0

    def after(self, puzzle: Puzzle, is_solved: bool, day: date | None) -> "Puzzling":
        """Only a first try counts. `day` is today, if this is today's puzzle."""
        tried = {key: it for key, it in self.tried.items() if key != puzzle.id}
        changes: dict[str, object] = {"tried": tried | {puzzle.id: self.tried.get(puzzle.id, is_solved)}}
        if puzzle.id not in self.tried:
            changes["level"] = rated([self.level, anchor(puzzle.rating)], [not is_solved, is_solved])[0]
        if day and (self.day is None or day > self.day):
            streak = self.streak_on(day) + 1 if is_solved else 0
            changes |= {"day": day, "streak": streak, "best_streak": max(streak, self.best_streak)}
        return self.model_copy(update=changes)

    def next_of(self, puzzles: Sequence[Puzzle], rng: Random) -> Puzzle:
        """Once all have been tried, they come round again, the longest unseen first."""
        if fresh := [puzzle for puzzle in puzzles if puzzle.id not in self.tried]:
            wanted = self.level.points - EASIER_BY
            return rng.choice(sorted(fresh, key=lambda puzzle: abs(puzzle.rating - wanted))[:NEAREST])
        order = list(self.tried)
        return min(puzzles, key=lambda puzzle: order.index(puzzle.id))


def puzzling_in(progress: Mapping[str, Any], spec: GameSpec) -> Puzzling:
    return Puzzling.model_validate(progress.get(puzzling_key(spec)) or {})
