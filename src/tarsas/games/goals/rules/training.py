"""The five training camps."""

from collections import Counter
from itertools import combinations_with_replacement

from tarsas.core.rules import Phase
from tarsas.games.goals.rules.activity import activity
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import Trained
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State

LEVELS = ("attack", "defence")
SKILLS = (*LEVELS, "speed", "teamwork")
CARDS_A_UNIT = 3
PRICE_OF_CARDS = 5000

# One or two units, in alphabetical order, and how many of each skill that makes.
COURSES = {
    "train " + " ".join(units): Counter(units)
    for count in (1, 2)
    for units in combinations_with_replacement(SKILLS, count)
}


def price(edition: Edition, move: str) -> Money:
    return sum(
        [
            units * (edition.team.level_price if skill in LEVELS else PRICE_OF_CARDS)
            for skill, units in COURSES[move].items()
        ]
    )


def gains(move: str) -> tuple[tuple[str, int], ...]:
    """A unit is one level, or three cards."""
    return tuple(
        (skill, units if skill in LEVELS else units * CARDS_A_UNIT) for skill, units in COURSES[move].items()
    )


def past_the_top(edition: Edition, club: Club, move: str) -> bool:
    units, top = COURSES[move], edition.team.top_level
    return club.attack + units.get("attack", 0) > top or club.defence + units.get("defence", 0) > top


TAUGHT = {skill: tuple(move for move, units in COURSES.items() if set(units) == {skill}) for skill in SKILLS}
TAUGHT["camp"] = tuple(COURSES)


def courses(state: State, club: Club) -> tuple[str, ...]:
    edition = state.edition
    return tuple(
        [
            m
            for m in TAUGHT[state.phase]
            if price(edition, m) <= club.cash and not past_the_top(edition, club, m)
        ]
    )


def train(state: State, club: Club, move: str) -> None:
    cost = price(state.edition, move)
    club.cash -= cost
    for skill, gain in gains(move):
        setattr(club, skill, getattr(club, skill) + gain)
    if state.tell:
        state.tell(Trained(state.turn, -cost, gains(move)))
    end_activity(state)


FIELDS: dict[str, Phase[State]] = dict.fromkeys(TAUGHT, activity(courses, train))
