"""What a game of Goals'n'money should bring into play."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.kinds import KINDS
from tarsas.games.goals.rules.pitch import CARD_FOR
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import Voice

CORE_MECHANISMS = {"team": "Building a team"}
BESIDE_THE_FIELDS = {
    "stars": "Stars on the pitch",
    "teamwork": "Teamwork passes",
    "speed": "Speed passes",
    "stamina": "Rolling again",
    "first-move": "Bids for the first move",
    "loans": "Loans",
    "bets": "Bets",
    "refusals": "Refusing a match",
    "goal-cards": "Handing in goal cards",
    "missions": "Meeting a mission",
}
_OF_AN_EVENT = {
    events.Trained: "team",
    events.Bought: "team",
    events.YouthJoined: "team",
    events.Placed: "stars",
    events.Rerolled: "stamina",
    events.BetMade: "bets",
    events.Refused: "refusals",
    events.Redeemed: "goal-cards",
}


def mechanisms(edition: Edition) -> dict[str, str]:
    """A field is in use when its activity is not skipped."""
    words = Lexicon(edition, Voice())
    return BESIDE_THE_FIELDS | {of_a_field(kind): f"{words.field(kind)} fields" for kind in KINDS}


def of_a_field(kind: str) -> str:
    return f"field:{kind}"


def of_an_event(event: Event) -> str | None:
    match event:
        case events.Passed():
            return CARD_FOR[event.line]
        case events.StartsRound() if event.entrants > 1:
            return "first-move"
        case events.Borrowed(forced=False):
            return "loans"
        case events.MissionChecked(met=True):
            return "missions"
    return _OF_AN_EVENT.get(type(event))
