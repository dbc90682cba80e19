"""The five training camps."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from tarsas.games.goals.rules.activity import activity
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import Trained
from tarsas.games.goals.rules.kinds import LEVELS, SKILLS, TEACHES
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State

CARDS_A_UNIT = 3
PRICE_OF_CARDS = 5000

# One or two units, in alphabetical order, and how many of each skill that makes.
COURSES = {
    "train " + " ".join(units): Counter(units)
    for count in (1, 2)
    for units in combinations_with_replacement(SKILLS, count)
}


def price(edition: Edition, move: str) -> Money:
    return _price(edition.team.level_price, move)


@lru_cache(maxsize=256)
def _price(level_price: Money, move: str) -> Money:
    return sum(n * (level_price if skill in LEVELS else PRICE_OF_CARDS) for skill, n in COURSES[move].items())


@cache
def gains(move: str) -> tuple[tuple[str, int], ...]:
    """A unit is one level, or three cards."""
    return tuple(
        (skill, units if skill in LEVELS else units * CARDS_A_UNIT) for skill, units in COURSES[move].items()
    )


def past_the_top(edition: Edition, club: Club, move: str) -> bool:
    units, top = COURSES[move], edition.team.top_level
    return club.attack + units.get("attack", 0) > top or club.defence + units.get("defence", 0) > top


TAUGHT = {camp: tuple(m for m in COURSES if set(COURSES[m]) <= set(TEACHES[camp])) for camp in TEACHES}


def courses(state: State, club: Club) -> tuple[str, ...]:
    top, cash = state.edition.team.top_level, club.cash
    attack, defence = top - club.attack, top - club.defence
    offers = _offers(state.edition.team.level_price, state.phase)
    return tuple([move for move, cost, a, d in offers if cost <= cash and a <= attack and d <= defence])


@lru_cache(maxsize=64)
def _offers(level_price: Money, camp: str) -> list[tuple[str, Money, int, int]]:
    """Each course with its price, and its levels of attack and of defence."""
    return [(m, _price(level_price, m), COURSES[m]["attack"], COURSES[m]["defence"]) for m in TAUGHT[camp]]


def train(state: State, club: Club, move: str) -> None:
    cost = price(state.edition, move)
    club.cash -= cost
    for skill, gain in gains(move):
        setattr(club, skill, getattr(club, skill) + gain)
    if state.tell:
        state.tell(Trained(state.turn, -cost, gains(move)))
    end_activity(state)


CAMP = activity(courses, train)
