"""Finding the reason against a move, and the reason why a turn has no choice."""

import re
from collections import Counter

from tarsas.core.errors import Malformed, Refusal
from tarsas.core.events import Event
from tarsas.core.moves import SKIP, word_of
from tarsas.games.burger.rules import refusals as no
from tarsas.games.burger.rules.board import START, STOP
from tarsas.games.burger.rules.events import Blocked, HeldOnStop, OnlyMove
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.meeting import rivals_met
from tarsas.games.burger.rules.moving import held_on_stop, moves_and_calls
from tarsas.games.burger.rules.state import State

_NUMBER = r"(0|[1-9][0-9]{0,8})"
_WORD = r"[\w-]{1,40}"
_MOVE = re.compile(
    rf"skip|(deal|move) {_WORD}|(roll|call|stop) {_NUMBER}|steal {_NUMBER} {_WORD}|trade( {_WORD}){{3}}"
)


def why_not(state: State, move: str) -> Refusal:
    if not _MOVE.fullmatch(move):
        return Malformed(move)
    match state.phase, move.split():
        case "deal" | "refill", ["deal", guest]:
            return no.NotInDeck(guest)
        case "roll", ["roll", pips]:
            return no.NoSuchRoll(int(pips))
        case "move", ["move", field]:
            return _why_not_move(state, field)
        case "move", ["call", column]:
            return _why_not_call(state, int(column))
        case "move", ["skip"]:
            return no.MustMove()
        case "trade" | "trade-on-arrival", ["trade", first, second, taken]:
            return _why_not_trade(state, first, second, taken)
        case "roll" | "move" | "meet", ["trade", *_]:
            return no.TradeOnStartOnly()
        case "meet", ["stop" | "steal", rival, *_] if int(rival) not in rivals_met(state):
            return no.NoRivalHere(int(rival), state.at[state.turn])
        case "meet", ["steal", rival, kind]:
            known = kind in state.diner.board.kinds
            return no.NotHeld(int(rival), kind, 1) if known else no.NoSuchIngredient(kind)
    return no.WrongPhase(state.turn, state.phase)


def _why_not_move(state: State, field: str) -> Refusal:
    board, origin = state.diner.board, state.at[state.turn]
    if STOP in (field, board.cells.get(field)):
        return no.StopIsClosed()
    if board.cells.get(field) == START:
        return no.PartOfStart(field)
    if field not in board.fields:
        return no.NoSuchField(field)
    if field == origin:
        return no.AlreadyThere(field)
    if field in board.ingredients and origin in board.ingredients:
        return no.IngredientToIngredient(origin, field)
    if field in board.tills:
        guest = state.queues[state.diner.queue_at_till[field]].at_counter
        if guest is None:
            return no.NobodyAtCounter(field)
        if missing := minus(state.diner.orders[guest], state.hands[state.turn]):
            return no.OrderIncomplete(field, tuple(missing.items()))
    path = board.paths(origin, state.at).get(field)
    if path is None:
        return no.NoWayThrough(field, pawns=field in board.paths(origin))
    steps = len(path) - 1
    if steps > state.roll:
        return no.TooFar(field, steps, state.roll, detour=len(board.paths(origin)[field]) < len(path))
    return no.WrongColour(field, steps, state.roll)


def _why_not_call(state: State, column: int) -> Refusal:
    if state.at[state.turn] not in state.diner.board.plain:
        return no.CallFromPlainOnly(state.at[state.turn])
    return no.EmptyQueue(column) if column in state.diner.columns else no.NoQueue(column)


def _why_not_trade(state: State, first: str, second: str, taken: str) -> Refusal:
    for kind in (first, second, taken):
        if kind not in state.diner.board.kinds:
            return no.NoSuchIngredient(kind)
    for kind, count in Counter((first, second)).items():
        if state.hands[state.turn].get(kind, 0) < count:
            return no.NotHeld(state.turn, kind, count)
    return no.NotAlphabetical(f"trade {second} {first} {taken}")


def no_choice(state: State) -> Event | None:
    if state.phase != "move":
        return None
    board, seat = state.diner.board, state.turn
    origin = state.at[seat]
    if held_on_stop(state):
        return HeldOnStop(seat, state.roll)
    (move,) = moves_and_calls(state)
    if move != SKIP:
        return OnlyMove(seat, state.roll, origin, word_of(move) if move.startswith("move") else None)
    blockers = tuple(
        (rival, field)
        for rival, field in enumerate(state.at)
        if field != origin
        and field not in board.tills
        and 0 < len(board.paths(origin, state.at).get(field, ())) <= state.roll
    )
    return Blocked(seat, state.roll, origin, blockers)
