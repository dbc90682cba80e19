"""The pitch of an edition: its spots and lines, and who may do what there (rules 17 and 20)."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from tarsas.core.errors import Phrase, quoted, suggestion
from tarsas.core.models import ByWord, Model, Word
from tarsas.core.problems import at

DARK, LIGHT = 0, 1
Side = Literal["dark", "light"]
SIDES: tuple[Side, Side] = ("dark", "light")
GOALS = ("dark-goal", "light-goal")
SPOTS = 10
FRONT_SPOTS = 2
SHOOT = "shoot"
# How much of the drawn pitch a spot covers, in the percentages of `places`.
SPOT_SIZE = (17, 32)

LineKind = Literal["solid", "dotted", "double"]
# The card that a pass along each kind of line spends.
CARD_FOR: dict[LineKind, str | None] = {"solid": None, "dotted": "teamwork", "double": "speed"}

SpotPair = tuple[Word, Word]
Percent = Annotated[float, Field(ge=0, le=100)]


class Formation(Model):
    """The spots on which a side attacks, and the two that it shoots from."""

    attacks: tuple[Word, ...]
    shoots_from: tuple[Word, ...]


class Pitch(Model):
    """Ten spots, joined by lines to each other and to "dark-goal" and "light-goal"."""

    golden_goal_steps: Annotated[StrictInt, Field(ge=0, le=1000)]
    sudden_death_pairs: Annotated[StrictInt, Field(ge=0, le=1000)]
    centre: Annotated[tuple[Word, ...], Field(min_length=1)]
    dark: Formation
    light: Formation
    solid: tuple[SpotPair, ...]
    dotted: tuple[SpotPair, ...] = ()
    double: tuple[SpotPair, ...] = ()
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
        yield from self._line_problems()
        yield from self._spot_problems()

    def _line_problems(self) -> Iterator[str]:
        lines = [(kind, number, ends) for kind in CARD_FOR for number, ends in enumerate(getattr(self, kind))]
        seen = set()
        for kind, number, (a, b) in lines:
            first, second = sorted((a, b))
            if a == b or (first, second) == GOALS:
                cause = Phrase("the line from {first} to {second} leads to no other spot", first=a, second=b)
                yield at(f"pitch.{kind}", cause, Phrase("take it out"), number)
            elif (first, second) in seen:
                cause = Phrase("{first} and {second} are joined twice", first=first, second=second)
                yield at(f"pitch.{kind}", cause, Phrase("keep one of the lines"), number)
            seen.add((first, second))
        if len(self.spots) != SPOTS:
            cause = Phrase("its lines join {count} spots, not ten", count=len(self.spots))
            if len(self.spots) < SPOTS:
                yield at("pitch", cause, Phrase("add lines to more spots"))
                return
            uses = Counter(end for _, _, ends in lines for end in ends)
            rarest = min(self.spots, key=uses.__getitem__)
            kind, number, _ = next(line for line in lines if rarest in line[2])
            yield at(f"pitch.{kind}", cause, Phrase("is {spot} misspelt?", spot=quoted(rarest)), number)
            return
        for origin, targets in self.passes.items():
            if "solid" not in targets.values():
                cause = Phrase("{spot} has no solid line to a spot", spot=origin)
                yield at("pitch.solid", cause, Phrase("add one, so that the ball can always be passed"))

    def _spot_problems(self) -> Iterator[str]:
        named = {"centre": self.centre, "places": tuple(self.places)}
        for side, formation in zip(SIDES, self.formations, strict=True):
            named |= {f"{side}.attacks": formation.attacks, f"{side}.shoots_from": formation.shoots_from}
            if len(formation.shoots_from) != FRONT_SPOTS:
                cause = Phrase("a side shoots from exactly two spots")
                yield at(f"pitch.{side}.shoots_from", cause, Phrase("name the two nearest the other goal"))
        for key, spots in named.items():
            for spot, times in Counter(spots).items():
                if spot not in self.passes or spot in GOALS:
                    cause = Phrase("{spot} is not a spot", spot=quoted(spot))
                    yield at(f"pitch.{key}", cause, suggestion(spot, self.spots), spot)
                elif times > 1:
                    yield at(
                        f"pitch.{key}", Phrase("{spot} is given twice", spot=spot), Phrase("name it once")
                    )

    def overlaps(self) -> Iterator[str]:
        if self.places and (unplaced := [spot for spot in self.spots if spot not in self.places]):
            cause = Phrase(
                "these spots have no place, and may cover others: {spots}", spots=", ".join(unplaced)
            )
            yield at("pitch.places", cause, Phrase("place them too"))
        for (first, a), (second, b) in combinations(self.places.items(), 2):
            if all(abs(x - y) < size for x, y, size in zip(a, b, SPOT_SIZE, strict=True)):
                cause = Phrase("{first} and {second} cover each other", first=first, second=second)
                hint = Phrase(
                    "keep them {along} apart along, or {down} across", along=SPOT_SIZE[0], down=SPOT_SIZE[1]
                )
                yield at("pitch.places", cause, hint, second)

    def dead_ends(self) -> Iterator[str]:
        """A side that can never get the ball to where it shoots from wins only on penalties."""
        reached, waiting = set(), [*self.centre]
        while waiting:
            if (spot := waiting.pop()) not in reached:
                reached.add(spot)
                waiting += self.passes.get(spot, ())
                # A saved shot gives the ball to the keeper.
                waiting += [
                    GOALS[1 - side] for side in (DARK, LIGHT) if spot in self.formations[side].shoots_from
                ]
        for side, formation in zip(SIDES, self.formations, strict=True):
            if reached.isdisjoint(formation.shoots_from):
                cause = Phrase("no lines lead there from the centre, so this side never shoots")
                yield at(f"pitch.{side}.shoots_from", cause, Phrase("add a line"))
