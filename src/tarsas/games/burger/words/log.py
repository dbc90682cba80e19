"""Kocka Burger's events as sentences."""

from collections import Counter

from tarsas.core.events import Event
from tarsas.games.burger.rules import events
from tarsas.games.burger.rules.board import START, STOP
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.narrator import Line


def tell(event: Event, words: Lexicon) -> Line:
    voice = words.voice
    say, names = voice.say, voice.names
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
            return Line(
                say(
                    "{name} trades {given} for {taken}.",
                    name=names[seat],
                    given=cards,
                    taken=words.cards(taken),
                ),
                seat,
            )
        case events.KeptCards(seat):
            return Line(say("{name} is done trading.", name=names[seat]), seat, "quiet")
        case events.Rolled(seat, roll):
            return Line(say("{name} rolls a {roll}.", name=names[seat], roll=roll), seat, "quiet")
        case events.Moved(seat, path, None):
            return Line(say("{name} moves to {field}.", name=names[seat], field=path[-1]), seat)
        case events.Moved(seat, path, str(taken)):
            return Line(
                say(
                    "{name} moves to {field} and takes {card}.",
                    name=names[seat],
                    field=path[-1],
                    card=words.cards(taken),
                ),
                seat,
            )
        case events.Served(seat, guest, price):
            text = say(
                "{name} serves {guest}: {order}, for {price}!",
                name=names[seat],
                guest=words.guest(guest),
                order=words.order(guest),
                price=voice.forints(price),
            )
            return Line(text, seat, "big")
        case events.SentToStop(seat, rival):
            return Line(
                say("{name} sends {rival} to STOP.", name=names[seat], rival=names[rival]), seat, "sum"
            )
        case events.Stole(seat, rival, kind):
            return Line(
                say(
                    "{name} steals {card} from {rival}.",
                    name=names[seat],
                    card=words.cards(kind),
                    rival=names[rival],
                ),
                seat,
                "sum",
            )
        case events.Spared(seat):
            return Line(say("{name} leaves the others in peace.", name=names[seat]), seat)
        case events.Called():
            return Line(_call(event, words), event.seat)
        case events.HeldOnStop(seat, roll):
            return Line(
                say(
                    "{name} stays on STOP: it takes a 1 or a 6 to leave, not a {roll}.",
                    name=names[seat],
                    roll=roll,
                ),
                seat,
            )
        case events.Blocked():
            return Line(_blocked(event, words), event.seat, "sum")
        case events.OnlyMove(seat, roll, at, None):
            return Line(
                say(
                    "A {roll} leads nowhere from {at}, so {name} must call.",
                    roll=roll,
                    at=at,
                    name=names[seat],
                ),
                seat,
            )
        case events.OnlyMove(seat, roll, at, field):
            return Line(
                say("From {at}, a {roll} leads only to {field}.", at=at, roll=roll, field=field), seat
            )
    raise TypeError(event)


def _call(event: events.Called, words: Lexicon) -> str:
    say = words.voice.say
    values = {
        "name": words.voice.names[event.seat],
        "guest": words.guest(event.guest),
        "column": event.column,
    }
    if event.row is None:
        return say("{name} calls at till {column}, and {guest} walks out hungry.", **values)
    if event.row == COUNTER_ROWS[0]:
        return say("{name} calls {guest} to till {column}.", **values)
    return say(
        "{name} calls at till {column}, and {guest} loses patience: row {row}.", row=event.row, **values
    )


def _blocked(event: events.Blocked, words: Lexicon) -> str:
    voice = words.voice
    if not event.blockers:
        return voice.say(
            "A {roll} leads to no field that is allowed from {at}, so the turn passes.",
            roll=event.roll,
            at=event.at,
        )
    in_the_way = voice.all_of(
        voice.say("{name} stands on {field}", name=voice.names[seat], field=field)
        for seat, field in event.blockers
    )
    if event.at in (START, STOP):
        return voice.say(
            "{blockers}, so a {roll} cannot leave {at}.", blockers=in_the_way, roll=event.roll, at=event.at
        )
    return voice.say(
        "{blockers}, so a {roll} leads nowhere from {at}.", blockers=in_the_way, roll=event.roll, at=event.at
    )
