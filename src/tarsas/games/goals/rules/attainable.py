"""Missions and contracts that no club could ever meet.

Each stat gets bounds that no game can pass, so whatever is reported is certain. A card that is merely very
hard is the lab's to find.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from tarsas.core.editions import Checks
from tarsas.core.errors import Phrase
from tarsas.core.problems import at
from tarsas.games.goals.rules.contents import CUP, MISSION_FIELD, ROLE_COUNTED, Condition, Contents
from tarsas.games.goals.rules.kinds import LEVELS, SKILLS, Verb, allowing, teaching
from tarsas.games.goals.rules.money import IN_DOLLARS, up_to_thousand


class Bound(NamedTuple):
    most: float = math.inf
    # Why it is no higher, or what would raise it.
    why: str = ""
    least: int = 0


def unmeetable(edition: Contents) -> Checks:
    """A check for each card."""
    bounds = _Bounds(edition)
    for name, conditions in edition.missions.items():
        yield _faults(f"missions.{name}", conditions, bounds.for_a_mission)
    for number in range(len(edition.contracts)):
        yield bounds.contract_faults(number)


class _Bounds:
    def __init__(self, edition: Contents) -> None:
        self._edition = edition
        self._highest_contract = cache(self._highest_among)
        self._at_any_time = cache(self._bound)

    def for_a_mission(self, stat: str) -> Bound:
        if stat == "victory":
            checked = Phrase("a mission is checked on field {field}", field=MISSION_FIELD)
            return Bound(MISSION_FIELD, checked, MISSION_FIELD)
        bound = self._at_any_time(stat)
        if stat in LEVELS and bound.most:
            return Bound(bound.most - 1, Phrase("a mission is checked after a match, which costs a level"))
        return bound

    def contract_faults(self, number: int) -> Iterator[str]:
        def bound(stat: str) -> Bound:
            if stat == "contract":
                return Bound(self._highest_contract(number), Phrase("only an earlier contract can be held"))
            return self._at_any_time(stat)

        yield from _faults(
            f"contracts[{number}].conditions", self._edition.contracts[number].conditions, bound
        )

    def _highest_among(self, first: int) -> int:
        return max(
            (number + 1 for number in range(first) if not any(self.contract_faults(number))), default=0
        )

    @cached_property
    def _kinds(self) -> set[str]:
        return {kind for column in self._edition.board.columns for kind in column}

    def _allows(self, verb: Verb) -> bool:
        return not self._kinds.isdisjoint(allowing(verb))

    def _bound(self, stat: str) -> Bound:
        edition = self._edition
        if stat in ("stars", "youths", *ROLE_COUNTED):
            return Bound(self._on_offer(stat), Phrase("the board's fields offer no more such cards"))
        if stat in (*SKILLS, "stadium", "contract") and not self._can_rise(stat):
            start = edition.team.start_level if stat in LEVELS else 0
            return Bound(start, Phrase("the board has no “{kind}” field", kind=stat))
        if stat in LEVELS:
            return Bound(edition.team.top_level, Phrase("see {key}", key="team.top_level"))
        if stat == "stadium":
            return Bound(
                edition.fields.stadium.top_level, Phrase("see {key}", key="fields.stadium.top_level")
            )
        if stat == "contract":
            highest = self._highest_contract(len(edition.contracts))
            return Bound(highest, Phrase("no higher contract can be signed"))
        if stat == "victory":
            return Bound(CUP - 1, Phrase("the game ends on field {field}", field=CUP))
        return Bound()

    def _can_rise(self, stat: str) -> bool:
        if stat not in SKILLS:
            return self._allows("build" if stat == "stadium" else "sign")
        cards = self._edition.chance.values() if self._allows("draw") else ()
        return bool(self._kinds & teaching(stat)) or any(getattr(card, stat) > 0 for card in cards)

    def _on_offer(self, stat: str) -> int:
        edition, size = self._edition, self._edition.fields.market.size
        cards = list(edition.youths.values()) if self._allows("recruit") else []
        can_buy = size > 0 and self._allows("buy")
        can_bid = len(edition.stars) > size and self._allows("auction")
        if stat != "youths" and (can_buy or can_bid):
            cards += edition.stars.values()
        return sum(card.role == ROLE_COUNTED[stat] for card in cards) if stat in ROLE_COUNTED else len(cards)


def _faults(place: str, conditions: Iterable[Condition], bounds: Callable[[str], Bound]) -> Iterator[str]:
    least: dict[str, int] = {}
    most: dict[str, float] = {}
    for number, condition in enumerate(conditions):
        stat, bound = condition.stat, bounds(condition.stat)
        # More than every rival is at least one, and money comes in thousands.
        wanted = max(condition.at_least or 0, int(condition.most))
        least[stat] = max(least.get(stat, 0), up_to_thousand(wanted) if stat in IN_DOLLARS else wanted)
        most[stat] = min(
            most.get(stat, math.inf), math.inf if condition.at_most is None else condition.at_most
        )
        if least[stat] > bound.most:
            cause = Phrase(
                "no one can meet it: it needs {stat} of {wanted}, and the most is {most} ({why})",
                stat=stat,
                wanted=least[stat],
                most=bound.most,
                why=bound.why,
            )
            yield at(place, cause, Phrase("ask for less, or offer more"), number)
            return
        if (lowest := max(least[stat], bound.least)) > most[stat]:
            yield _contradiction(place, stat, lowest, most[stat], number)
            return
    if least.keys() & {"stars", "youths", *ROLE_COUNTED}:
        yield from _squad_faults(place, least, most, bounds)


def _squad_faults(
    place: str, least: Mapping[str, int], most: Mapping[str, float], bounds: Callable[[str], Bound]
) -> Iterator[str]:
    """Keepers, defenders and attackers add up to the stars, and youths are among them."""
    by_role = sum(least.get(stat, 0) for stat in ROLE_COUNTED)
    fewest = max(by_role, least.get("stars", 0), least.get("youths", 0))
    room = sum(min(most.get(stat, math.inf), bounds(stat).most) for stat in ROLE_COUNTED)
    if fewest > (room := min(room, most.get("stars", math.inf))):
        yield _contradiction(place, "stars", fewest, room, None)


def _contradiction(place: str, stat: str, least: int, most: float, entry: int | None) -> str:
    cause = Phrase(
        "no one can meet it: {stat} would have to be at least {least} and at most {most}",
        stat=stat,
        least=least,
        most=most,
    )
    return at(place, cause, Phrase("loosen a condition"), entry)
