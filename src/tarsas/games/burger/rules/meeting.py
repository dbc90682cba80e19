"""Ending a move beside a rival on a plain field (rule 17)."""

from collections.abc import Sequence

from tarsas.core.moves import SKIP
from tarsas.core.rules import Phase
from tarsas.games.burger.rules.board import STOP
from tarsas.games.burger.rules.events import SentToStop, Spared, Stole
from tarsas.games.burger.rules.hands import minus, plus
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn


def rivals_met(state: State) -> list[int]:
    here = state.at[state.turn]
    return [seat for seat, field in enumerate(state.at) if field == here and seat != state.turn]


def choices(state: State) -> Sequence[str]:
    moves = []
    for rival in rivals_met(state):
        moves.append(f"stop {rival}")
        moves += [f"steal {rival} {kind}" for kind in sorted(state.hands[rival])]
    return (*moves, SKIP)


def meet(state: State, move: str) -> None:
    seat = state.turn
    match move.split():
        case ["stop", number]:
            state.at[int(number)] = STOP
            if state.tell:
                state.tell(SentToStop(seat, int(number)))
        case ["steal", number, kind]:
            rival = int(number)
            state.hands[rival] = minus(state.hands[rival], {kind: 1})
            state.hands[seat] = plus(state.hands[seat], kind)
            if state.tell:
                state.tell(Stole(seat, rival, kind))
        case _:
            if state.tell:
                state.tell(Spared(seat))
    end_turn(state)


MEET = Phase(choices, meet)
