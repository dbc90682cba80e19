"""The pitch of an edition: its spots and lines, and who may do what there (rules 17 and 20)."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from tarsas.core.errors import quoted, suggestion
from tarsas.core.models import ByWord, Model, Word

DARK, LIGHT = 0, 1
SIDES = ("dark", "light")
GOALS = ("dark-goal", "light-goal")
SPOTS = 10
FRONT_SPOTS = 2
SHOOT = "shoot"

LineKind = Literal["solid", "dotted", "double"]
# The card that a pass along each kind of line spends.
CARD_FOR: dict[LineKind, str | None] = {"solid": None, "dotted": "teamwork", "double": "speed"}

Line = tuple[Word, Word]
Percent = Annotated[float, Field(ge=0, le=100)]


class Formation(Model):
    attacks: tuple[Word, ...]
    shoots_from: tuple[Word, ...]


class Pitch(Model):
    golden_goal_steps: Annotated[StrictInt, Field(ge=0, le=1000)]
    sudden_death_pairs: Annotated[StrictInt, Field(ge=0, le=1000)]
    centre: Annotated[tuple[Word, ...], Field(min_length=1)]
    dark: Formation
    light: Formation
    solid: tuple[Line, ...]
    dotted: tuple[Line, ...] = ()
    double: tuple[Line, ...] = ()
    # Where to draw each spot, in percent from dark's goal line and from the top.
    places: ByWord[tuple[Percent, Percent]] = Field(default_factory=dict)

    @cached_property
    def lines(self) -> tuple[tuple[str, str, LineKind], ...]:
        return tuple((a, b, kind) for kind in CARD_FOR for a, b in getattr(self, kind))

    @cached_property
    def spots(self) -> tuple[str, ...]:
        return tuple(sorted({end for a, b, _ in self.lines for end in (a, b)} - set(GOALS)))

    @cached_property
    def formations(self) -> tuple[Formation, Formation]:
        return self.dark, self.light

    @cached_property
    def passes(self) -> dict[str, dict[str, LineKind]]:
        """From each spot and goal, the spots along a line. No pass goes to a goal."""
        passes: dict[str, dict[str, LineKind]] = {origin: {} for origin in (*self.spots, *GOALS)}
        for a, b, kind in self.lines:
            for origin, target in ((a, b), (b, a)):
                if target not in GOALS:
                    passes[origin][target] = kind
        return passes

    @cached_property
    def steps(self) -> dict[tuple[int, str, bool, bool], tuple[str, ...]]:
        """The legal steps by side, ball, and whether the side holds a teamwork card and a speed card."""
        steps = {}
        for side, formation in enumerate(self.formations):
            for ball, targets in self.passes.items():
                for teamwork, speed in ((False, False), (False, True), (True, False), (True, True)):
                    usable = {"solid": True, "dotted": teamwork, "double": speed}
                    passes = tuple(f"pass {target}" for target in sorted(targets) if usable[targets[target]])
                    steps[side, ball, teamwork, speed] = (
                        (*passes, SHOOT) if ball in formation.shoots_from else passes
                    )
        return steps

    @cached_property
    def kickoffs(self) -> tuple[str, ...]:
        return tuple(f"kickoff {spot}" for spot in self.centre)

    @cached_property
    def posts(self) -> tuple[dict[str, tuple[str, ...]], ...]:
        """For each side, where a star of each role may stand."""
        return tuple(
            {
                "keeper": (GOALS[side],),
                "defender": tuple(spot for spot in self.spots if spot not in formation.attacks),
                "attacker": tuple(spot for spot in self.spots if spot in formation.attacks),
            }
            for side, formation in enumerate(self.formations)
        )

    def problems(self) -> Iterator[str]:
        if len(self.spots) != SPOTS:
            yield f"pitch: its lines join {len(self.spots)} spots, not ten: {quoted(', '.join(self.spots))}"
            return
        for ends, lines in Counter(frozenset(line[:2]) for line in self.lines).items():
            if len(ends) == 1 or ends == set(GOALS):
                yield f"pitch: the line at {' and '.join(sorted(ends))} leads to no other spot"
            elif lines > 1:
                yield f"pitch: {' and '.join(sorted(ends))} are joined twice"
        for origin, targets in self.passes.items():
            if "solid" not in targets.values():
                yield f"pitch.solid: {origin} has no solid line to a spot"
        named = {"centre": self.centre, "places": tuple(self.places)}
        for side, formation in zip(SIDES, self.formations, strict=True):
            named |= {f"{side}.attacks": formation.attacks, f"{side}.shoots_from": formation.shoots_from}
            if len(formation.shoots_from) != FRONT_SPOTS:
                yield f"pitch.{side}.shoots_from: a side shoots from exactly two spots"
        for key, spots in named.items():
            for spot, times in Counter(spots).items():
                if spot not in self.spots:
                    yield f"pitch.{key}: {quoted(spot)} is not a spot; {suggestion(spot, self.spots)}"
                elif times > 1:
                    yield f"pitch.{key}: {spot} is given twice"
