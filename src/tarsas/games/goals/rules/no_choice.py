"""Why a player is not asked, when only one move is left."""

from typing import assert_never

from tarsas.core.events import Event
from tarsas.games.goals.rules import training
from tarsas.games.goals.rules.events import Cause, NoChoice
from tarsas.games.goals.rules.kinds import VERBS, Verb
from tarsas.games.goals.rules.state import State


def no_choice(state: State) -> Event | None:
    if isinstance(state.actor, int) and (cause := _cause(state)):
        return NoChoice(state.actor, state.phase, cause)
    return None


def _cause(state: State) -> Cause | None:
    match state.phase:
        case kind if kind in VERBS:
            # The transfer field goes by its purchase, and the stadium by its gate money.
            return _nothing_to(VERBS[kind][-1], state)
        case "first-move-bid" if state.bidder is None and state.clubs[state.seat].cash:
            return "last"
        case "entry" | "first-move-bid" | "star-bid" | "bet":
            return "cash"
        case "opening-loan":
            return "credit"
        case "lineup":
            return "stars"
        case "go" | "borrow-or-go" | "challenge-another" | "step":
            return "last"
    return None


def _nothing_to(verb: Verb, state: State) -> Cause | None:
    edition, club = state.edition, state.clubs[state.seat]
    match verb:
        case "borrow":
            return "credit"
        case "train":
            courses = training.TAUGHT[state.phase]
            return "top" if all(training.past_the_top(edition, club, move) for move in courses) else "cash"
        case "recruit":
            return "cash" if state.youth_deck else "deck"
        case "buy":
            return "cash" if state.market else "deck"
        case "auction":
            return "deck"
        case "sell":
            return "stars"
        case "sign":
            return "best-contract" if club.contract == len(edition.contracts) else "conditions"
        case "challenge" | "draw" | "as" | "collect" | "build":
            return None
    assert_never(verb)
