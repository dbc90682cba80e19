"""What speaks for a move, in one sentence. Each states facts that the seat to move can check on the board."""

from random import Random
from typing import assert_never, cast

from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.games.burger.bots import expert
from tarsas.games.burger.bots.call_reasons import call_reason, missing
from tarsas.games.burger.bots.floor_reasons import floor_reason
from tarsas.games.burger.bots.plays import TRADING, promise
from tarsas.games.burger.rules.diner import Cards
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.hands import minus, plus
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.voice import Voice


def reason(game: Game[State], move: str, voice: Voice) -> str:
    state, say = game.state, voice.say
    words = Lexicon(cast(Edition, game.setup.edition), voice)
    match move.split():
        case ["move", field]:
            return _walk(game, field, words)
        case ["call", _]:
            return call_reason(state, move, words)
        case ["steal", rival, kind]:
            return _theft(state, int(rival), kind, words)
        case ["stop", rival] if state.options.stop == "strict":
            return say("{rival} must then roll a 1 or a 6 to get out of STOP.", rival=voice.names[int(rival)])
        case ["stop", rival]:
            return say("{rival} must then walk back from STOP.", rival=voice.names[int(rival)])
        case ["trade", first, second, taken]:
            kept = minus(minus(state.hands[state.turn], {first: 1}), {second: 1})
            gain = _gain(state, plus(kept, taken), words)
            return gain or say("This turns two cards into one: {card}.", card=words.cards(taken))
    if state.phase in TRADING:
        return say("A trade costs two cards for one, and this way you keep them all.")
    return say("This leaves every pawn and every card where it is.")


def _walk(game: Game[State], field: str, words: Lexicon) -> str:
    state, say = game.state, words.voice.say
    diner = state.diner
    match kind := diner.board.field_kinds[field]:
        case "till":
            guest = state.queues[diner.queue_at_till[field]].at_counter
            assert guest is not None
            if state.options.scoring == "guests":
                return say("You serve {guest}, and every guest counts.", guest=words.guest(guest))
            price = words.voice.forints(diner.prices[guest])
            return say("You serve {guest} and earn {price}.", guest=words.guest(guest), price=price)
        case "ingredient":
            card = diner.board.ingredients[field]
            return _gain(state, plus(state.hands[state.turn], card), words) or _one_more(state, card, words)
        case "plain" | "start" | "stop":
            there = game.copy()
            there.play(f"move {field}")
            goes_on = there.state.phase in ("meet", "trade-on-arrival")
            sequel = expert.choose(there, Random(0)) if goes_on else SKIP
            return floor_reason(state, field, words) if sequel == SKIP else _for_the_sequel(sequel, words)
    assert_never(kind)


def _for_the_sequel(move: str, words: Lexicon) -> str:
    say, (verb, *details) = words.voice.say, move.split()
    if verb == "trade":
        return say("On START you can trade two cards for {card}.", card=words.cards(details[-1]))
    rival = words.voice.names[int(details[0])]
    if verb == "stop":
        return say("You catch {rival} here, and can send that pawn to STOP.", rival=rival)
    return say("You catch {rival} here, and can steal {card}.", rival=rival, card=words.cards(details[-1]))


def _theft(state: State, rival: int, kind: str, words: Lexicon) -> str:
    say, name, theirs = words.voice.say, words.voice.names[rival], state.hands[rival]
    own = plus(state.hands[state.turn], kind)
    harmed = _nearer(state, minus(theirs, {kind: 1}), theirs)
    if spoilt := [guest for guest in harmed if not missing(state, theirs, guest)]:
        guest = words.guest(spoilt[0])
        return say("{rival} then no longer holds all that {guest} wants.", rival=name, guest=guest)
    if gain := _gain(state, own, words):
        return gain
    if harmed:
        guest = words.guest(harmed[0])
        return say("{rival} is then one card further from serving {guest}.", rival=name, guest=guest)
    return say("You gain a card, and {rival} loses one.", rival=name)


def _gain(state: State, hand: Cards, words: Lexicon) -> str | None:
    """The best order that the mover is nearer to with this hand, if there is one."""
    guests = _nearer(state, state.hands[state.turn], hand)
    if not guests:
        return None
    guest, lack = words.guest(guests[0]), missing(state, hand, guests[0])
    if not lack:
        return words.voice.say("You then hold all that {guest} wants.", guest=guest)
    return words.voice.count(
        "{guest} wants this card, and you then lack only {n} more of that order.",
        "{guest} wants this card, and you then lack {n} more of that order.",
        lack,
        guest=guest,
    )


def _one_more(state: State, kind: str, words: Lexicon) -> str:
    hand = state.hands[state.turn]
    wanted = sum(state.diner.orders[guest].get(kind, 0) for guest in promise(state, hand))
    if wanted > hand.get(kind, 0):
        return words.voice.say(
            "The guests want {wanted} cards of this kind in all, and you then hold {held}.",
            wanted=wanted,
            held=hand.get(kind, 0) + 1,
        )
    return words.voice.say("Nobody can rob you on this field, and a spare card can be traded on START.")


def _nearer(state: State, before: Cards, after: Cards) -> list[str]:
    """The guests of whose orders less is missing afterwards, the most promising first."""
    rated = promise(state, after)
    nearer = [guest for guest in rated if missing(state, after, guest) < missing(state, before, guest)]
    return sorted(nearer, key=rated.__getitem__, reverse=True)
