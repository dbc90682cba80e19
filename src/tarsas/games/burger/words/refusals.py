"""Kocka Burger's refusals as sentences."""

from tarsas.core.errors import Refusal, quoted
from tarsas.games.burger.rules import refusals as no
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.voice import later

WAITING_FOR = {
    "deal": later("Not now: the guests are being dealt."),
    "refill": later("Not now: a new guest is being dealt."),
    "trade": later("Not now: {name} is deciding whether to trade before rolling."),
    "trade-on-arrival": later("Not now: {name} is deciding whether to trade."),
    "roll": later("Not now: {name} is rolling the die."),
    "move": later("Not now: {name} has rolled, and must move or call a guest."),
    "meet": later("Not now: {name} has met a rival, and may steal a card or send them to STOP."),
}


def explain(reason: Refusal, words: Lexicon) -> str:
    voice = words.voice
    say, count = voice.say, voice.count
    match reason:
        case no.WrongPhase(seat, phase):
            return say(WAITING_FOR[phase], name=voice.names[seat])
        case no.NoSuchRoll(roll):
            return say("A die shows 1 to 6, not {roll}.", roll=roll)
        case no.NotInDeck(guest) if guest in words.edition.guests:
            return say("The guest {guest} has been dealt already.", guest=guest)
        case no.NotInDeck(guest):
            return say("There is no guest {guest}.", guest=quoted(guest))
        case no.NoSuchField(field):
            return say("The kitchen has no field {field}.", field=quoted(field))
        case no.PartOfStart(cell):
            return say("{cell} is part of START, and the move there is written “move START”.", cell=cell)
        case no.StopIsClosed():
            return say("No move ends on STOP: only a rival can send a pawn there.")
        case no.AlreadyThere(field):
            return say(
                "The pawn stands on {field} already, and a move never ends where it began.", field=field
            )
        case no.IngredientToIngredient(origin, field):
            return say(
                "A move from an ingredient field ({origin}) cannot end on another ({field}).",
                origin=origin,
                field=field,
            )
        case no.TooFar(field, steps, roll, False):
            return count(
                "{field} is {n} step away, too far for a {roll}.",
                "{field} is {n} steps away, too far for a {roll}.",
                steps,
                field=field,
                roll=roll,
            )
        case no.TooFar(field, steps, roll):
            return say(
                "Another pawn blocks the way: {field} is {steps} steps away round it, too far for a {roll}.",
                field=field,
                steps=steps,
                roll=roll,
            )
        case no.WrongColour(field, steps, roll) if steps % 2:
            return count(
                "{field} is {n} step away, so it takes an odd roll, not a {roll}.",
                "{field} is {n} steps away, so it takes an odd roll, not a {roll}.",
                steps,
                field=field,
                roll=roll,
            )
        case no.WrongColour(field, steps, roll):
            return say(
                "{field} is {steps} steps away, so it takes an even roll, not a {roll}.",
                field=field,
                steps=steps,
                roll=roll,
            )
        case no.NoWayThrough(field, False):
            return say("Every way to {field} crosses a till, which no move may do.", field=field)
        case no.NoWayThrough(field):
            return say("Other pawns block every way to {field}.", field=field)
        case no.NobodyAtCounter(till):
            return say("{till} is a till, and no guest is at its counter: call one first.", till=till)
        case no.OrderIncomplete(till, missing):
            return say(
                "{till} is a till, and the order still needs {cards}.",
                till=till,
                cards=words.all_cards(missing),
            )
        case no.CallFromPlainOnly(at):
            return say("A guest can be called only from a plain field, and {at} is not one.", at=at)
        case no.NoQueue(column):
            return say("Column {column} has no till.", column=column)
        case no.EmptyQueue(column):
            return say("No guest is left at till {column}.", column=column)
        case no.MustMove():
            return say("The turn cannot be skipped while a move or a call is possible.")
        case no.TradeOnStartOnly():
            return say(
                "Trading takes two cards and a pawn on START, before the roll or straight after arriving."
            )
        case no.NoSuchIngredient(kind):
            return say("There is no ingredient {kind}.", kind=quoted(kind))
        case no.NotHeld(seat, kind, wanted):
            return say(
                "{name} does not hold {cards}.", name=voice.names[seat], cards=words.cards(kind, wanted)
            )
        case no.NotAlphabetical(instead):
            return say(
                "The two cards given are written in alphabetical order: {instead}.", instead=quoted(instead)
            )
        case no.NoRivalHere(number, field):
            return say("No rival with seat {seat} stands on {field}.", seat=number, field=field)
    raise TypeError(reason)
