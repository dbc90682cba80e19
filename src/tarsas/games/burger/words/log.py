"""Kocka Burger's events as sentences."""

from collections import Counter

from tarsas.core.events import Event
from tarsas.games.burger.rules import events
from tarsas.games.burger.rules.board import START, STOP
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.narrator import Line
from tarsas.words.voice import later


def tell(event: Event, words: Lexicon) -> Line:
    voice = words.voice
    log, say, names = words.log, voice.say, voice.names
    match event:
        case events.Dealt(guest, place):
            text = say(
                "{guest} joins the queue on {place} and wants {order}.",
                guest=words.guest(guest),
                place=place,
                order=words.order(guest),
            )
            return Line(text, None, "quiet")
        case events.Traded(seat, given, taken):
            cards = words.all_cards(Counter(given).items())
            return log("{name} trades {given} for {taken}.", seat, given=cards, taken=words.cards(taken))
        case events.KeptCards(seat):
            return log("{name} is done trading.", seat, "quiet")
        case events.Rolled(seat, roll):
            return log("{name} rolls a {roll}.", seat, "quiet", roll=roll)
        case events.Moved(seat, path, None):
            return log("{name} moves to {field}.", seat, field=path[-1])
        case events.Moved(seat, path, str(taken)):
            return log(
                "{name} moves to {field} and takes {card}.", seat, field=path[-1], card=words.cards(taken)
            )
        case events.Served(seat, guest, price):
            return log(
                "{name} serves {guest}: {order}, for {price}!",
                seat,
                "big",
                guest=words.guest(guest),
                order=words.order(guest),
                price=voice.forints(price),
            )
        case events.SentToStop(seat, rival):
            return log("{name} sends {rival} to STOP.", seat, "sum", rival=names[rival])
        case events.Stole(seat, rival, kind):
            return log(
                "{name} steals {card} from {rival}.", seat, "sum", card=words.cards(kind), rival=names[rival]
            )
        case events.Spared(seat):
            return log("{name} leaves the others in peace.", seat)
        case events.Called():
            return _call(event, words)
        case events.HeldOnStop(seat, roll):
            return log("{name} stays on STOP: it takes a 1 or a 6 to leave, not a {roll}.", seat, roll=roll)
        case events.Blocked():
            return Line(_blocked(event, words), event.seat, "sum")
        case events.OnlyMove(seat, roll, at, None):
            return log("A {roll} leads nowhere from {at}, so {name} must call.", seat, roll=roll, at=at)
        case events.OnlyMove(seat, roll, at, field):
            return log("From {at}, a {roll} leads only to {field}.", seat, at=at, roll=roll, field=field)
    raise TypeError(event)


def _call(event: events.Called, words: Lexicon) -> Line:
    if event.row is None:
        text = later("{name} calls at till {column}, and {guest} walks out hungry.")
    elif event.row == COUNTER_ROWS[0]:
        text = later("{name} calls {guest} to till {column}.")
    else:
        text = later("{name} calls at till {column}, and {guest} loses patience: row {row}.")
    return words.log(text, event.seat, guest=words.guest(event.guest), column=event.column, row=event.row)


def _blocked(event: events.Blocked, words: Lexicon) -> str:
    voice = words.voice
    if not event.blockers:
        text = later("A {roll} leads to no field that is allowed from {at}, so the turn passes.")
    elif event.at in (START, STOP):
        text = later("{blockers}, so a {roll} cannot leave {at}.")
    else:
        text = later("{blockers}, so a {roll} leads nowhere from {at}.")
    in_the_way = voice.all_of(
        voice.say("{name} stands on {field}", name=voice.names[seat], field=field)
        for seat, field in event.blockers
    )
    return voice.say(text, blockers=in_the_way, roll=event.roll, at=event.at)
