"""What speaks for standing on a field where nothing is to be had: what it blocks, and where it leads."""

from collections.abc import Collection

from tarsas.games.burger.bots.call_reasons import missing
from tarsas.games.burger.bots.plays import promise
from tarsas.games.burger.rules.board import DIE, START, STOP
from tarsas.games.burger.rules.guests import can_serve
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.moving import moves_and_calls
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.words.lexicon import Lexicon

# With this many rolls in six to a card, the card is a likelier reason to stand somewhere than a call is.
FAIR_CHANCE = 2


def floor_reason(state: State, field: str, words: Lexicon) -> str:
    there = state.copy()
    there.at[state.turn] = field
    return _blocking(state, there, words) or _next_roll(there, words) or _standing(there, words)


def _rolls(state: State, seat: int, fields: Collection[str]) -> int:
    """How many of the six would let this seat move to one of the fields, were it to roll now."""
    rolled, moves, count = state.copy(), {f"move {field}" for field in fields}, 0
    rolled.turn = seat
    for rolled.roll in DIE:
        count += not moves.isdisjoint(moves_and_calls(rolled))
    return count


def _rivals(state: State) -> list[int]:
    return [seat for seat in range(len(state.at)) if seat != state.turn]


def _blocking(state: State, there: State, words: Lexicon) -> str | None:
    say, board = words.voice.say, state.diner.board
    for rival in _rivals(state):
        name = words.voice.names[rival]
        if _rolls(there, rival, board.tills) == 0 < _rolls(state, rival, board.tills):
            return say("You stand in the way, so no roll takes {rival} to a till.", rival=name)
        if state.at[rival] in (START, STOP) and board.exits[state.at[rival]] == there.at[there.turn]:
            return say(
                "You stand in the only way out of {field}, where {rival} is.",
                field=state.at[rival],
                rival=name,
            )
    return None


def _next_roll(there: State, words: Lexicon) -> str | None:
    voice, board, seat = words.voice, there.diner.board, there.turn
    hand = there.hands[seat]
    tills = [till for number, till in enumerate(board.tills) if can_serve(there, seat, number)]
    if rolls := _rolls(there, seat, tills):
        return voice.count(
            "As the pawns stand, {n} roll in 6 takes you from here to a guest whom you can serve.",
            "As the pawns stand, {n} rolls in 6 take you from here to a guest whom you can serve.",
            rolls,
        )
    rolls, guest = _best_errand(there)
    firsts = [queue.waiting[0] for queue in there.queues if queue.waiting and not queue.at_counter]
    ready = [first for first in firsts if not missing(there, hand, first)]
    if ready and there.at[seat] in board.plain and rolls < FAIR_CHANCE:
        name = words.guest(ready[0])
        return voice.say("From here you can call {guest}, whose whole order you hold.", guest=name)
    if not rolls:
        return None
    return voice.count(
        "As the pawns stand, {n} roll in 6 takes you from here to a card that you need for {guest}.",
        "As the pawns stand, {n} rolls in 6 take you from here to a card that you need for {guest}.",
        rolls,
        guest=words.guest(guest),
    )


def _best_errand(there: State) -> tuple[int, str]:
    """The guest whom the next roll promises most for, and how many rolls fetch a card of that order."""
    hand, sources = there.hands[there.turn], there.diner.board.ingredients
    rated, rolls = promise(there, hand), {}
    for guest in rated:
        needed = minus(there.diner.orders[guest], hand)
        rolls[guest] = _rolls(there, there.turn, [field for field, kind in sources.items() if kind in needed])
    best = max(rated, key=lambda guest: rated[guest] * rolls[guest] ** 2)
    return rolls[best], best


def _standing(there: State, words: Lexicon) -> str:
    say, field = words.voice.say, there.at[there.turn]
    if field == START:
        return say("On START nobody can rob you or send you to STOP.")
    if not any(_rolls(there, rival, [field]) for rival in _rivals(there)):
        return say("As the pawns stand, no rival's roll reaches this field.")
    return say("From a plain field you may call a guest, if your next roll leads nowhere useful.")
