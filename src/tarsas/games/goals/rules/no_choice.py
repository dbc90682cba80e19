"""Why a player is not asked, when only one move is left."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import training
from tarsas.games.goals.rules.events import Cause, NoChoice
from tarsas.games.goals.rules.state import State


def no_choice(state: State) -> Event | None:
    if isinstance(state.actor, int) and (cause := _cause(state)):
        return NoChoice(state.actor, state.phase, cause)
    return None


def _cause(state: State) -> Cause | None:
    club = state.clubs[state.seat]
    match state.phase:
        case "first-move-bid" if state.bidder is None and club.cash:
            return "last"
        case "entry" | "first-move-bid" | "star-bid" | "bet":
            return "cash"
        case "opening-loan" | "bank":
            return "credit"
        case phase if phase in training.TAUGHT:
            at_the_top = all(
                training.past_the_top(state.edition, club, move) for move in training.TAUGHT[phase]
            )
            return "top" if at_the_top else "cash"
        case "youth":
            return "cash" if state.youth_deck else "deck"
        case "purchase" | "transfer":
            return "cash" if state.market else "deck"
        case "auction":
            return "deck"
        case "sale" | "lineup":
            return "stars"
        case "contract":
            return "top" if club.contract == len(state.edition.contracts) else "conditions"
        case "go" | "borrow-or-go" | "challenge-another" | "step":
            return "last"
    return None
