"""What speaks for a move, in one sentence. Each states facts that the seat to move can check."""

from random import Random
from typing import assert_never

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.goals.bots import expert
from tarsas.games.goals.bots.expert.draft import draft_of
from tarsas.games.goals.bots.expert.form import form_of
from tarsas.games.goals.bots.expert.judge import Judge
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.tree import CHOOSING_A_FIELD
from tarsas.games.goals.bots.match_reasons import MATCH_PHASES, match_reason
from tarsas.games.goals.bots.mission import hope
from tarsas.games.goals.bots.strength import chance_of
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.challenge import REFUSAL_FEE
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.kinds import verb_of
from tarsas.games.goals.rules.loans import instalment
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.training import gains
from tarsas.games.goals.rules.transfers import sale_price
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.shares import percent
from tarsas.words.voice import Voice

# The phases in which a move only opens the way to the one that matters.
_LEADING_ON = (*CHOOSING_A_FIELD, "joker")


def reason(game: Game[State], move: str, voice: Voice) -> str:
    state, words = game.state, Lexicon(game.state.edition, voice)
    if state.phase in MATCH_PHASES:
        return match_reason(game, move, words)
    if state.phase in _LEADING_ON and move != SKIP:
        return _for_what_follows(game, move, words)
    if state.phase in ("entry", "first-move-bid"):
        return _first_move(game, move, words)
    if state.phase == "star-bid":
        return _star_bid(state, move, words)
    if state.phase == "answer":
        return _answer(state, move, voice)
    if state.phase == "redeem":
        return _exchange(game, move, voice)
    if move == SKIP:
        return voice.say("This keeps your money and your team as they are.")
    return voice.say("This lets you {deed}.", deed=_deed(state, move, words))


def _for_what_follows(game: Game[State], move: str, words: Lexicon) -> str:
    """Follows the expert's own choices to the offer that the field is taken for."""
    start, line, say = game.state, game.copy(), words.voice.say
    loan, offer = number_of(move) if move.startswith("borrow") else 0, move
    while line.state.phase in _LEADING_ON and offer != SKIP:
        there = after(line.state, offer)
        line.play(offer)
        if (line.state.phase, line.state.turn, line.state.round) != (there.phase, start.turn, start.round):
            # The field had nothing to offer, so the turn went on by itself.
            offer = SKIP
        else:
            offer = expert.choose(line, Random(0))
    if loan and offer == SKIP:
        return say("This lets you {deed}.", deed=_deed(start, move, words))
    if loan:
        row, deed = line.state.clubs[start.seat].row, _deed(line.state, offer, words)
        assert row is not None
        field = words.field(start.edition.column(start.round)[row - 1])
        return say("With this loan you can go to the {field} field, and {deed}.", field=field, deed=deed)
    if offer != SKIP:
        return say("There you can {deed}.", deed=_deed(line.state, offer, words))
    if start.phase != "joker" and len(start.moved) + 1 < len(start.clubs):
        return say("You need nothing there, but no rival can use the field after you.")
    return say("This keeps your money and your team as they are.")


def _deed(state: State, move: str, words: Lexicon) -> str:
    """An offer and what comes of it, to follow "you can"."""
    deed, seat, later = _plain_deed(state, move, words), state.seat, after(state, move)
    if hope(later, seat, later.clubs[seat]) > hope(state, seat, state.clubs[seat]):
        return words.voice.say("{deed}, which brings your mission nearer", deed=deed)
    return deed


def _plain_deed(state: State, move: str, words: Lexicon) -> str:
    voice, edition, later = words.voice, state.edition, after(state, move)
    club, changed, say = state.clubs[state.seat], later.clubs[state.seat], voice.say
    match verb := verb_of(move):
        case "challenge":
            name, odds = voice.names[number_of(move)], percent(_accepted(later))
            return say(
                "challenge a club that you beat about {odds}% of the time: {name}", name=name, odds=odds
            )
        case "train":
            changes = voice.all_of(words.change(skill, gain) for skill, gain in gains(move))
            odds = percent(_edge(later, state.seat, state))
            return say(
                "train ({changes}), and beat your present team about {odds}% of the time",
                changes=changes,
                odds=odds,
            )
        case "buy":
            star, odds = words.star(word_of(move)), percent(_edge(later, state.seat, state))
            return say(
                "sign {star}, and beat your present team about {odds}% of the time", star=star, odds=odds
            )
        case "sell":
            price = voice.dollars(sale_price(edition, word_of(move)))
            return say("get {price} for a star: {star}", star=words.star(word_of(move)), price=price)
        case "borrow":
            more = voice.dollars(instalment(edition, changed.notes) - instalment(edition, club.notes))
            loan = voice.dollars(number_of(move))
            return say("borrow {loan}; your instalment rises by {more}", loan=loan, more=more)
        case "collect":
            return say("collect {amount}", amount=voice.dollars(changed.cash - club.cash))
        case "build":
            bonus = voice.dollars(edition.fields.stadium.payday_per_level)
            return say("enlarge your stadium, for {bonus} more on every payday", bonus=bonus)
        case "sign":
            bonus = voice.dollars(edition.contracts[number_of(move) - 1].bonus)
            return say("sign a contract that pays {bonus} on every payday", bonus=bonus)
        case "recruit":
            return say("add a youth to your stars for {fee}", fee=voice.dollars(edition.fields.youth.fee))
        case "auction":
            return say("put a star from the deck under the hammer, and bid first")
        case "draw":
            return say("try your luck with a chance card")
        case "as" | None:
            raise AssertionError(f"{move} only leads to an offer")
    assert_never(verb)


def _accepted(state: State) -> float:
    """The challenger's chance, if the match is played."""
    return dark_chance(after(state, "accept") if state.phase == "answer" else state)


def _edge(state: State, seat: int, before: State) -> float:
    form = form_of(state.edition)
    return chance_of(form.strength(state.clubs[seat]) - form.strength(before.clubs[seat]))


def _first_move(game: Game[State], move: str, words: Lexicon) -> str:
    voice = words.voice
    if move == SKIP:
        return voice.say("You pay no more for the first move, and some field is sure to be left for you.")
    field = words.field(_first_choice(game))
    if move == "enter":
        fee = voice.dollars(ENTRY_FEE)
        return voice.say(
            "For {fee} you can bid to move first, and be sure of this field: {field}.", fee=fee, field=field
        )
    return voice.say("If the bid stands, you move first and are sure of this field: {field}.", field=field)


def _first_choice(game: Game[State]) -> str:
    state = game.state
    rows = draft_of(Judge(game, Random(0)), state).rows(state.seat)
    return state.edition.column(state.round)[max(rows, key=lambda row: rows[row][state.seat]) - 1]


def _star_bid(state: State, move: str, words: Lexicon) -> str:
    assert state.lot is not None
    voice, signed = words.voice, state.copy()
    if move == SKIP:
        cash = voice.dollars(state.clubs[state.seat].cash)
        return voice.say("You keep your money for other things: {cash}.", cash=cash)
    signed.clubs[state.seat].stars += (state.lot,)
    odds = percent(_edge(signed, state.seat, state))
    return voice.say("With this star you would beat your present team about {odds}% of the time.", odds=odds)


def _answer(state: State, move: str, voice: Voice) -> str:
    odds, fee = percent(1 - _accepted(state)), voice.dollars(REFUSAL_FEE)
    if move == "accept":
        return voice.say(
            "You win about {odds}% of such matches, and refusing costs {fee}.", odds=odds, fee=fee
        )
    return voice.say(
        "You would win about {odds}% of such matches; for {fee} your team rests.", odds=odds, fee=fee
    )


def _exchange(game: Game[State], move: str, voice: Voice) -> str:
    seat, line = game.state.seat, game.copy()
    line.play(move)
    club = line.state.clubs[seat]
    if line.state.winners:
        return voice.say("This wins the cup.")
    if club.victory < MISSION_FIELD and move == SKIP:
        return voice.say(
            "You go to field {field}, keep your goal cards, and have time for your mission.",
            field=club.victory,
        )
    return voice.count(
        "You go to field {field}, with {n} goal card left.",
        "You go to field {field}, with {n} goal cards left.",
        club.goal_cards,
        field=club.victory,
    )
