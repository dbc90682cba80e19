"""What all fields share: the activity is never compulsory (rule 14)."""

from collections.abc import Callable
from functools import partial

from tarsas.core.moves import ONLY_SKIP, SKIP
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.events import Declined
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State

Offers = Callable[[State, Club], tuple[str, ...]]
Act = Callable[[State, Club, str], None]


def activity(offers: Offers, act: Act) -> Phase[State]:
    """A field: what it offers the club that stands on it, and what taking up an offer does."""
    # A game is pickled with its rules, and closures cannot be.
    return Phase(partial(_moves, offers), partial(_play, act))


def _moves(offers: Offers, state: State) -> tuple[str, ...]:
    return offers(state, state.clubs[state.turn]) + ONLY_SKIP


def _play(act: Act, state: State, move: str) -> None:
    if move != SKIP:
        act(state, state.clubs[state.turn], move)
        return
    if state.tell:
        state.tell(Declined(state.turn, state.phase))
    end_activity(state)
