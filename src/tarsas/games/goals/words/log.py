"""The events of Goals'n'money away from the pitch, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.victory import MISSION_FIELD, MISSION_LEADS_TO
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
    ("sale", "stars"): later("{name} has no star to sell."),
    ("contract", "top"): later("{name} holds the best contract already."),
    ("contract", "conditions"): later("{name} meets the conditions of no new contract."),
    (None, "cash"): later("{name} has too little cash for anything on offer."),
    (None, "credit"): later("{name} is at the credit limit."),
    (None, "top"): later("{name} has the team at the top level already."),
    (None, "deck"): later("No card is on offer for {name}."),
}


def tell_round(event: Event, words: Lexicon) -> Line | None:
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


def tell_field(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.ActedAs(seat, kind):
            return Line(
                say("{name} plays the joker as {field}.", name=names[seat], field=words.field(kind)), seat
            )
        case events.Trained(seat, cash, gains):
            gained = voice.all_of(words.change(skill, gain) for skill, gain in gains)
            return Line(
                say(
                    "{name} trains for {price}: {gains}.",
                    name=names[seat],
                    price=dollars(-cash),
                    gains=gained,
                ),
                seat,
            )
        case events.Collected(seat, cash):
            return Line(say("{name} collects {amount}.", name=names[seat], amount=dollars(cash)), seat)
        case events.Built(seat, cash, level):
            return Line(
                say(
                    "{name} builds stadium level {level} for {price}.",
                    name=names[seat],
                    level=level,
                    price=dollars(-cash),
                ),
                seat,
            )
        case events.Signed(seat, number):
            bonus = dollars(words.edition.contracts[number - 1].bonus)
            return Line(
                say(
                    "{name} signs a contract: {contract}, worth {bonus} each payday.",
                    name=names[seat],
                    contract=words.contract(number),
                    bonus=bonus,
                ),
                seat,
            )
        case events.CardDrawn(seat, _, card):
            return Line(
                say(
                    "{name} draws a chance card: “{story}” So: {effect}.",
                    name=names[seat],
                    story=words.story(card),
                    effect=words.effect(card),
                ),
                seat,
                "big",
            )
        case events.Recruited(seat, cash):
            return Line(
                say("{name} pays {fee} to bring up a youth.", name=names[seat], fee=dollars(-cash)),
                seat,
                "quiet",
            )
        case events.YouthJoined(seat, star):
            return Line(say("{name} gains {star}.", name=names[seat], star=words.star_in_full(star)), seat)
        case events.MarketDealt(star):
            return Line(say("{star} comes to the market.", star=words.star_in_full(star)), None, "quiet")
        case events.Bought(seat, cash, star, True):
            return Line(
                say(
                    "{name} wins the auction, and takes {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(-cash),
                ),
                seat,
                "sum",
            )
        case events.Bought(seat, cash, star):
            return Line(
                say(
                    "{name} buys {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(-cash),
                ),
                seat,
            )
        case events.Sold(seat, cash, star):
            return Line(
                say(
                    "{name} sells {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(cash),
                ),
                seat,
            )
        case events.AuctionOpened(star, least):
            return Line(
                say(
                    "{star} is up for auction, from {least}.",
                    star=words.star_in_full(star),
                    least=dollars(least),
                ),
                None,
                "sum",
            )
        case events.Unsold(star):
            return Line(say("Nobody bids, so {star} goes back to the deck.", star=words.star(star)))
    return None


def tell_victory(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.Redeemed(seat, cards, fields):
            return Line(
                voice.count(
                    "{name} hands in {cards} goal cards for {n} more field.",
                    "{name} hands in {cards} goal cards for {n} more fields.",
                    fields,
                    name=names[seat],
                    cards=cards,
                ),
                seat,
            )
        case events.Advanced(seat, cash, field, _, 0):
            return Line(
                say(
                    "{name} steps on victory field {field}, which pays {net}.",
                    name=names[seat],
                    field=field,
                    net=dollars(cash),
                ),
                seat,
                "sum",
            )
        case events.Advanced(seat, 0, field, pay, due):
            return Line(
                say(
                    "{name} steps on victory field {field}, but the {due} instalment eats up its {pay}.",
                    name=names[seat],
                    field=field,
                    pay=dollars(pay),
                    due=dollars(due),
                ),
                seat,
                "sum",
            )
        case events.Advanced(seat, cash, field, pay, due):
            text = say(
                "{name} steps on victory field {field}: {pay} − {due} instalment = {net}.",
                name=names[seat],
                field=field,
                pay=dollars(pay),
                due=dollars(due),
                net=dollars(cash),
            )
            return Line(text, seat, "sum")
        case events.MissionChecked():
            return Line(_mission_check(event, words), event.seat, "big")
    return None


def _mission_check(event: events.MissionChecked, words: Lexicon) -> str:
    voice = words.voice
    name = voice.names[event.seat]
    if event.mission is None:
        text = voice.say("{name} has no mission, and stays on field {field}.", name=name, field=MISSION_FIELD)
    elif event.met:
        text = voice.say(
            "{name} has met the mission {mission}, and jumps to field {field}!",
            name=name,
            mission=words.mission(event.mission),
            field=MISSION_LEADS_TO,
        )
    else:
        text = voice.say(
            "{name} has not met the mission {mission}, and stays on field {field}.",
            name=name,
            mission=words.mission(event.mission),
            field=MISSION_FIELD,
        )
    if event.steps_lost:
        text += " " + voice.count("{n} step is lost.", "{n} steps are lost.", event.steps_lost)
    return text
