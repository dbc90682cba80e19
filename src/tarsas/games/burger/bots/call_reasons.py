"""What speaks for a call."""

from tarsas.games.burger.bots.plays import ends
from tarsas.games.burger.rules.diner import COUNTER_ROWS, Cards
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.words.lexicon import Lexicon


def missing(state: State, hand: Cards, guest: str) -> int:
    return sum(minus(state.diner.orders[guest], hand).values())


def call_reason(state: State, move: str, words: Lexicon) -> str:
    guest, row, waiting = state.queues[state.diner.queue_called[move]]
    if guest is None:
        return _to_the_counter(state, waiting[0], words)
    say, hand = words.voice.say, state.hands[state.turn]
    if ends(state, move)[0].winners == (state.turn,):
        return say("The last guest walks out, and you win.")
    calls = len(COUNTER_ROWS) - row - 1
    if calls:
        fate = words.voice.count(
            "{guest} is then {n} call from walking out",
            "{guest} is then {n} calls from walking out",
            calls,
            guest=words.guest(guest),
        )
    else:
        fate = say("{guest} walks out", guest=words.guest(guest))
    rival, lack = _nearest_rival(state, guest)
    if not lack:
        return say("{fate}, and {rival} holds that whole order.", fate=fate, rival=words.voice.names[rival])
    if ready := [behind for behind in waiting if not missing(state, hand, behind)]:
        behind = words.guest(ready[0])
        return say("{fate}, and you hold all that {behind} wants, further back.", fate=fate, behind=behind)
    if lack < missing(state, hand, guest):
        return say(
            "{fate}, and {rival} is nearer to that order than you.", fate=fate, rival=words.voice.names[rival]
        )
    return say("{fate}, and your pawn can stay where it is.", fate=fate)


def _to_the_counter(state: State, guest: str, words: Lexicon) -> str:
    say, name, lack = words.voice.say, words.guest(guest), missing(state, state.hands[state.turn], guest)
    if not lack:
        return say("{guest} comes to the counter, and you hold that whole order.", guest=name)
    if lack < _nearest_rival(state, guest)[1]:
        return say("{guest} comes to the counter, and you are the nearest to that order.", guest=name)
    return say("{guest} comes to the counter, so that queue moves on while your pawn stays put.", guest=name)


def _nearest_rival(state: State, guest: str) -> tuple[int, int]:
    """Who lacks the fewest cards of this order, and how many."""
    lacks = {seat: missing(state, hand, guest) for seat, hand in enumerate(state.hands) if seat != state.turn}
    return min(lacks.items(), key=lambda rival: rival[1])
