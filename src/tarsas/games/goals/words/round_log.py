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
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.MissionDrawn(seat, None):
            return Line(say("{name} draws a secret mission.", name=names[seat]), seat, "quiet")
        case events.MissionDrawn(seat, str(mission)):
            return Line(
                say(
                    "{name} draws a secret mission: {mission}.",
                    name=names[seat],
                    mission=words.mission(mission),
                ),
                seat,
                "quiet",
            )
        case events.RoundBegan(number, payday):
            text = (
                say("Round {number}: payday", number=number)
                if payday
                else say("Round {number}", number=number)
            )
            return Line(text, None, "heading")
        case events.Borrowed(seat, cash, notes, True):
            text = say(
                "{name} cannot pay, and must borrow {cash} for {notes} in loan notes.",
                name=names[seat],
                cash=dollars(cash),
                notes=dollars(notes),
            )
            return Line(text, seat, "sum")
        case events.Borrowed(seat, cash, notes):
            return Line(
                say(
                    "{name} borrows {cash} for {notes} in loan notes.",
                    name=names[seat],
                    cash=dollars(cash),
                    notes=dollars(notes),
                ),
                seat,
            )
        case events.Entered(seat, cash):
            return Line(
                say("{name} pays {fee} to bid for the first move.", name=names[seat], fee=dollars(-cash)),
                seat,
                "quiet",
            )
        case events.BidMade(seat, amount):
            return Line(say("{name} bids {amount}.", name=names[seat], amount=dollars(amount)), seat)
        case events.StartsRound(seat, _, 0):
            return Line(say("Nobody bids. {name} is top of the order, and starts.", name=names[seat]), seat)
        case events.StartsRound(seat, 0):
            return Line(
                say(
                    "{name} has nobody to bid against, and moves first at no further cost.", name=names[seat]
                ),
                seat,
            )
        case events.StartsRound(seat, cash):
            return Line(
                say("{name} pays {price} and moves first.", name=names[seat], price=dollars(-cash)), seat
            )
        case events.Went(seat, kind):
            return Line(
                say("{name} goes to the {field} field.", name=names[seat], field=words.field(kind)), seat
            )
        case events.Declined(seat, phase) if phase in DECLINED:
            return Line(say(DECLINED[phase], name=names[seat]), seat, "quiet")
        case events.Declined(seat, phase):
            return Line(
                say("{name} does not use the {field} field.", name=names[seat], field=words.field(phase)),
                seat,
                "quiet",
            )
        case events.NoChoice(seat, phase, cause):
            return Line(
                say(NO_CHOICE.get((phase, cause)) or NO_CHOICE[None, cause], name=names[seat]), seat, "quiet"
            )
        case events.Payday():
            return Line(_payday(event, words), event.seat, "sum")
    return None


def _payday(event: events.Payday, words: Lexicon) -> str:
    say, dollars = words.voice.say, words.voice.dollars
    terms = [
        (event.contract, later("+ {sum} contract")),
        (event.stadium, later("+ {sum} stadium")),
        (event.wages, later("− {sum} wages")),
        (event.instalment, later("− {sum} instalment")),
    ]
    parts = [say("{sum} victory field", sum=dollars(event.pay))]
    parts += [say(term, sum=dollars(amount)) for amount, term in terms if amount]
    return say(
        "Payday for {name}: {terms} = {net}.",
        name=words.voice.names[event.seat],
        terms=" ".join(parts),
        net=dollars(event.cash, signed=True),
    )
