"""How one-sided the matches are at kick-off, by their exact odds."""

from zlib import crc32

from tarsas.games.goals.odds.fixture import Fixture, cards_of
from tarsas.games.goals.odds.solution import kickoff_odds
from tarsas.games.goals.rules.pitch import DARK, LIGHT
from tarsas.games.goals.rules.state import State

# Solving a match takes far longer than playing it, so only one in so many is solved.
ONE_IN = 4


def is_sampled(state: State, number: int) -> bool:
    """The deal of the missions says where the count starts, so early and late matches are as likely."""
    return (crc32(repr([club.mission for club in state.clubs]).encode()) + number) % ONE_IN == 0


def favourites_percent(state: State) -> int:
    """Before the first step of a match."""
    match = state.playing
    clubs = [state.clubs[seat] for seat in match.seats]
    fixture = Fixture(match.players, (clubs[DARK].attack, clubs[LIGHT].attack))
    (dark,) = kickoff_odds(state.edition.pitch, [fixture], cards_of(clubs))
    return round(100 * max(dark, 1 - dark))
