"""Making a move at a table."""

from random import Random

from tarsas.core.events import Event
from tarsas.store.saved import Change, Entry, Maker
from tarsas.table.changes import with_dice
from tarsas.table.errors import NotAllowed, Stale, TooLate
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
    assert saved.actor is not None
    seat = saved.seats[saved.actor]
    if saved.actor not in seats:
        raise NotAllowed("It is not your move: {name} is to play.", name=seat.name)
    if seat.bot:
        raise NotAllowed("A bot is playing for {name}. Take the seat back first.", name=seat.name)


def may_move(table: Table, seats: frozenset[int]) -> bool:
    return table.saved.actor in seats and not table.saved.due


def persons_move(table: Table, visitor: str | None, move: str, version: int) -> Change:
    check_turn(table, visitor, version)
    return play(table, move, "person")


def preview(table: Table, visitor: str | None, move: str, version: int) -> tuple[list[Event], bool]:
    """What a move itself does, and whether it hands on the turn or money changes hands."""
    check_turn(table, visitor, version)
    seat = table.saved.actor
    # On a copy without the others' secrets, since the forced steps after a move could depend on one.
    game = table.game.copy() if seat is None else table.game.imagine(seat, Random(0))
    steps = list(game.steps(move))
    weighty = game.actor != seat or any(event.is_weighty for events in steps for event in events)
    return steps[0], weighty


def play(table: Table, move: str, maker: Maker) -> Change:
    saved, game = table.saved, table.game.copy()
    game.play(move)
    proposal = saved.proposal
    # An undo was asked for one decision, so it lapses when the same player makes another.
    if proposal and proposal.kind == "undo" and proposal.seat == saved.actor:
        proposal = None
    return with_dice(saved, game, [Entry(maker, saved.actor, move)], proposal=proposal)
