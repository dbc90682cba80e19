"""The roll, and the move or call after it (rules 8–16)."""

from collections.abc import Sequence

from tarsas.core.moves import ONLY_SKIP, SKIP
from tarsas.core.rules import Phase
from tarsas.games.burger.rules.board import DIE, STOP
from tarsas.games.burger.rules.events import Moved, Rolled
from tarsas.games.burger.rules.guests import call, can_serve, serve
from tarsas.games.burger.rules.hands import plus
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import end_turn, may_trade

LEAVES_STOP = (1, 6)
PIPS = {f"roll {pips}": pips for pips in DIE}
ROLLS = tuple(PIPS)


def rolls(state: State) -> Sequence[str]:
    return ROLLS


def roll(state: State, move: str) -> None:
    state.roll = PIPS[move]
    state.phase, state.actor = "move", state.turn
    if state.tell:
        state.tell(Rolled(state.turn, state.roll))


def held_on_stop(state: State) -> bool:
    """A pawn leaves STOP only on a 1 or a 6, unless the option is gentle (rule 16)."""
    return state.at[state.turn] == STOP and state.roll not in LEAVES_STOP and state.options.stop == "strict"


def moves_and_calls(state: State) -> Sequence[str]:
    """One of the two is compulsory; if neither is possible, the turn passes (rule 9)."""
    diner, seat = state.diner, state.turn
    board, origin = diner.board, state.at[seat]
    if origin == STOP and held_on_stop(state):
        return ONLY_SKIP
    pawns = 0
    for field in state.at:
        pawns |= board.bit[field]
    reach = board.reach(origin, state.roll, pawns)
    if reach & diner.till_bits:
        for number, till in enumerate(board.tills):
            if reach & board.bit[till] and not can_serve(state, seat, number):
                reach ^= board.bit[till]
    moves = tuple([move for bit, move in diner.walks[origin][state.roll] if bit & reach])
    if origin in board.plain:
        return moves + state.calls
    return moves or ONLY_SKIP


def move_or_call(state: State, move: str) -> None:
    if move == SKIP:
        end_turn(state)
    elif move in state.diner.queue_called:
        call(state, state.diner.queue_called[move])
    else:
        walk(state, move.removeprefix("move "))


def walk(state: State, field: str) -> None:
    board, seat = state.diner.board, state.turn
    taken = board.ingredients.get(field)
    if state.tell:
        state.tell(Moved(seat, board.paths(state.at[seat], state.at)[field], taken))
    meets_a_rival = field in state.at and field in board.plain
    state.at[seat] = field
    if meets_a_rival:
        state.phase = "meet"
        return
    if taken:
        state.hands[seat] = plus(state.hands[seat], taken)
    elif field in state.diner.queue_at_till:
        serve(state, seat, state.diner.queue_at_till[field])
    elif may_trade(state):
        state.phase = "trade-on-arrival"
        return
    end_turn(state)


ROLL = Phase(rolls, roll)
MOVE = Phase(moves_and_calls, move_or_call)
