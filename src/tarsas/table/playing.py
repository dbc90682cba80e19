"""Making a move at a table."""

from random import Random
from typing import NamedTuple

from tarsas.core.events import Event
from tarsas.table.changes import advance
from tarsas.table.errors import NotAllowed, Stale, TooLate
from tarsas.table.real_table import awaited, enter_secret, may_be_final, who_enters
from tarsas.table.state import Change, Entry, Maker
from tarsas.table.table import Table


def seats_held(table: Table, visitor: str | None) -> frozenset[int]:
    if seats := table.seats_of(visitor):
        return seats
    raise NotAllowed("You hold no seat at this table, so you can only watch.")


def check_playing(table: Table) -> None:
    if table.saved.status == "gathering":
        raise TooLate("The game has not begun yet.")
    if table.is_over:
        raise TooLate("The game is over.")


def check_turn(table: Table, visitor: str | None, version: int) -> None:
    """In the order that the API promises: the seat, then the version, then the turn."""
    seats, saved = seats_held(table, visitor), table.saved
    if version != saved.version:
        raise Stale(
            "That move was meant for version {meant} of the game, which is now at {version}. "
            "It was not played.",
            meant=version,
            version=saved.version,
        )
    if saved.status == "finished":
        return
    check_playing(table)
    if saved.is_held:
        raise TooLate("Play waits until the request to take a decision back is answered.")
    mover = waited_for(table, seats)
    assert mover is not None
    seat = saved.seats[mover]
    if mover not in seats:
        raise NotAllowed("It is not your move: {name} is playing.", name=seat.name)
    if seat.bot:
        raise NotAllowed("A bot is playing for {name}. Take the seat back first.", name=seat.name)


def waited_for(table: Table, seats: frozenset[int]) -> int | None:
    """The seat to move, or to enter a roll or a card. If several may do that, it is one of these."""
    if draw := awaited(table):
        return min(who_enters(table, draw), key=lambda seat: seat not in seats)
    return table.saved.actor


def may_move(table: Table, seats: frozenset[int]) -> bool:
    return waited_for(table, seats) in seats and not table.saved.due and not table.saved.is_held


def persons_move(table: Table, visitor: str | None, move: str, version: int) -> Change:
    check_turn(table, visitor, version)
    seat, draw = waited_for(table, table.seats_of(visitor)), awaited(table)
    if draw and draw.kind == "secret" and seat is not None:
        return enter_secret(table, seat, move)
    return _play(table, Entry("person", seat, move))


class Preview(NamedTuple):
    """What a move itself does."""

    events: list[Event]
    # It hands on the turn, or money changes hands.
    is_weighty: bool
    # It is a roll or a card entered at a real table, which no undo may be able to correct.
    is_final: bool


def preview(table: Table, visitor: str | None, move: str, version: int) -> Preview:
    check_turn(table, visitor, version)
    seat = table.saved.actor
    # On a copy without the others' secrets, since the forced steps after a move could depend on one.
    game = table.game.copy() if seat is None else table.game.imagine(seat, Random(0))
    steps = list(game.steps(move))
    if draw := awaited(table):
        # It has happened on the printed set already, so there is only a slip of the finger to fear.
        return Preview(steps[0], False, draw.kind != "secret" and may_be_final(table, move))
    is_weighty = game.actor != seat or any(event.is_weighty for events in steps for event in events)
    return Preview(steps[0], is_weighty, False)


def play(table: Table, move: str, maker: Maker) -> Change:
    return _play(table, Entry(maker, table.saved.actor, move))


def _play(table: Table, entry: Entry) -> Change:
    saved, game = table.saved, table.game.copy()
    game.play(str(entry.move))
    return advance(saved, saved, game, table.dice, [entry])
