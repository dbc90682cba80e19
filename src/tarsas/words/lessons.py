"""The shape of a tutorial.

Sentences are marked with `later`. A lesson is written for one shipped edition, so they may name its fields
and sums; it is played on another only if it says that it holds there. `{you}` and `{rival}` stand for the two
players' names.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tarsas.core.editions import REFERENCE

# The learner has the first seat.
LEARNER = 0
# It sorts last, so a rule that goes by the alphabet favours the learner in every language.
RIVAL_NAME = "Zümi"


@dataclass(frozen=True)
class Tip:
    """One thing that the coach says, and what the learner does about it: a move, or else "Next"."""

    text: str
    move: str | None = None
    # The dice, the draws and the rival's moves that follow.
    then: tuple[str, ...] = ()
    # The half decisions that lead to the move's control, in order.
    drafts: tuple[str, ...] = ()
    # A CSS selector for the part of the table that is talked about.
    about: str = ""


@dataclass(frozen=True)
class Lesson:
    title: str
    summary: str
    learner: str
    position: Mapping[str, object] | None
    # Played before the learner arrives, so that a lesson can begin in the middle of anything.
    opening: tuple[str, ...]
    # The last one sums up, and has no move.
    tips: tuple[Tip, ...]
    # The other shipped editions that it holds on, and its tips there.
    retold: Mapping[str, tuple[Tip, ...]] = field(default_factory=dict)
    # The edition that it is written for.
    edition: str = REFERENCE

    def also_on(self, edition: str, changes: Mapping[int, tuple[Tip, ...]] | None = None) -> Self:
        """It holds on this edition too, once the tips with these numbers give way to others."""
        tips = [new for number, tip in enumerate(self.tips) for new in (changes or {}).get(number, (tip,))]
        return replace(self, retold={**self.retold, edition: tuple(tips)})

    def edition_for(self, wanted: str) -> str:
        return wanted if wanted in self.retold else self.edition

    def on(self, edition: str) -> Self:
        return replace(self, tips=self.retold.get(edition, self.tips))


def script(*lines: str) -> tuple[str, ...]:
    """Moves, written with commas between them."""
    return tuple(move for line in lines for move in line.split(", "))
