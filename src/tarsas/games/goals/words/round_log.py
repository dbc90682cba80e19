"""The events of a round, as sentences: loans, bids, moves and paydays."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line
from tarsas.words.voice import later

DECLINED = {
    "opening-loan": later("{name} takes no loan."),
    "entry": later("{name} stays out of the auction."),
    "first-move-bid": later("{name} drops out."),
    "star-bid": later("{name} drops out."),
    "lineup": later("{name} places no more stars."),
    "bet": later("{name} does not bet."),
}
# By phase and cause, or for any field by cause alone.
NO_CHOICE = {
    ("entry", "cash"): later("{name} has no cash for the entry fee."),
    ("first-move-bid", "cash"): later("{name} has too little cash to bid."),
    ("first-move-bid", "last"): later("{name} must open, and has cash for one bid only."),
    ("star-bid", "cash"): later("{name} has too little cash to bid."),
    ("bet", "cash"): later("{name} has too little cash to bet."),
    ("go", "last"): later("Only one field is left for {name}."),
    ("borrow-or-go", "last"): later("{name} may borrow no more, and only one field is left."),
    ("challenge-another", "last"): later("Only one rival is left for {name} to challenge."),
    ("step", "last"): later("{name} has only one line to pass along."),
    ("lineup", "stars"): later("{name} has no star left that can be placed."),
    (None, "cash"): later("{name} has too little cash for anything on offer."),
    (None, "credit"): later("{name} is at the credit limit."),
    (None, "top"): later("{name} has the team at the top level already."),
    (None, "deck"): later("No card is on offer for {name}."),
    (None, "stars"): later("{name} has no star to sell."),
    (None, "best-contract"): later("{name} holds the best contract already."),
    (None, "conditions"): later("{name} meets the conditions of no new contract."),
}


def tell(event: Event, words: Lexicon) -> Line | None:
    log, dollars = words.log, words.voice.dollars
    match event:
        case events.MissionDrawn(seat, None):
            return log("{name} draws a secret mission.", seat, "quiet")
        case events.MissionDrawn(seat, str(mission)):
            return log(
                "{name} draws a secret mission: {mission}.", seat, "quiet", mission=words.mission(mission)
            )
        case events.RoundBegan(number):
            return Line(words.round(number), None, "heading")
        case events.Borrowed(seat, cash, notes, True):
            return log(
                "{name} cannot pay, and must borrow {cash} for {notes} in loan notes.",
                seat,
                "sum",
                cash=dollars(cash),
                notes=dollars(notes),
            )
        case events.Borrowed(seat, cash, notes):
            return log(
                "{name} borrows {cash} for {notes} in loan notes.",
                seat,
                cash=dollars(cash),
                notes=dollars(notes),
            )
        case events.Entered(seat, cash):
            return log("{name} pays {fee} to bid for the first move.", seat, "quiet", fee=dollars(-cash))
        case events.BidMade(seat, amount):
            return log("{name} bids {amount}.", seat, amount=dollars(amount))
        case events.StartsRound(seat, _, 0):
            return log("Nobody bids. {name} is top of the order, and starts.", seat)
        case events.StartsRound(seat, 0):
            return log("{name} has nobody to bid against, and moves first at no further cost.", seat)
        case events.StartsRound(seat, cash):
            return log("{name} pays {price} and moves first.", seat, price=dollars(-cash))
        case events.Went(seat, kind):
            return log("{name} goes to the {field} field.", seat, field=words.field(kind))
        case events.Declined(seat, phase) if phase in DECLINED:
            return log(DECLINED[phase], seat, "quiet")
        case events.Declined(seat, phase):
            return log("{name} does not use the {field} field.", seat, "quiet", field=words.field(phase))
        case events.NoChoice(seat, phase, cause):
            return log(NO_CHOICE.get((phase, cause)) or NO_CHOICE[None, cause], seat, "quiet")
        case events.Payday():
            return _payday(event, words)
    return None


def _payday(event: events.Payday, words: Lexicon) -> Line:
    say, dollars = words.voice.say, words.voice.dollars
    terms = [
        (event.contract, later("+ {sum} contract")),
        (event.stadium, later("+ {sum} stadium")),
        (event.wages, later("− {sum} wages")),
        (event.instalment, later("− {sum} instalment")),
    ]
    parts = [say("{sum} victory field", sum=dollars(event.pay))]
    parts += [say(term, sum=dollars(amount)) for amount, term in terms if amount]
    net = dollars(event.cash, signed=True)
    return words.log("Payday for {name}: {terms} = {net}.", event.seat, "sum", terms=" ".join(parts), net=net)
