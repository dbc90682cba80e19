"""What all fields share: the activity is never compulsory (rule 14)."""

from collections.abc import Callable

from tarsas.core.moves import ONLY_SKIP, SKIP
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.events import Declined
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State


class Activity:
    """A field: what it offers the club that stands on it, and what taking up an offer does.

    It is a class because a game is pickled with its rules, and closures cannot be.
    """

    def __init__(
        self, offers: Callable[[State, Club], tuple[str, ...]], act: Callable[[State, Club, str], None]
    ) -> None:
        self._offers = offers
        self._act = act

    def moves(self, state: State) -> tuple[str, ...]:
        return self._offers(state, state.clubs[state.turn]) + ONLY_SKIP

    def play(self, state: State, move: str) -> None:
        if move != SKIP:
            self._act(state, state.clubs[state.turn], move)
            return
        if state.tell:
            state.tell(Declined(state.turn, state.phase))
        end_activity(state)


def activity(
    offers: Callable[[State, Club], tuple[str, ...]], act: Callable[[State, Club, str], None]
) -> Phase[State]:
    field = Activity(offers, act)
    return Phase(field.moves, field.play)
