"""Hints and odds: whether a table has them, and taking a hint."""

from dataclasses import replace

from tarsas.players.player import Identity
from tarsas.table.changes import advance, changed, notice
from tarsas.table.errors import NotAllowed
from tarsas.table.playing import check_playing, check_turn, seats_held
from tarsas.table.state import HINT, Change, Entry, SavedTable
from tarsas.table.table import Table


def needs_agreement(saved: SavedTable) -> bool:
    return sum(seat.is_person for seat in saved.seats) > 1


def is_coached(table: Table) -> bool:
    """Once a table is over, nobody can gain by it."""
    return table.saved.settings.coaching or table.is_over or not needs_agreement(table.saved)


def take_hint(table: Table, who: Identity | None, version: int) -> Change | None:
    """It goes into the log before it is given. Looking at it again is no second hint."""
    check_playing(table)
    check_turn(table, who, version)
    if table.spec.coach() is None:
        raise NotAllowed("This game has no hints.")
    if table.saved.actor is None:
        raise NotAllowed("Dice and cards are no decision, so there is no hint for them.")
    if not is_coached(table):
        raise NotAllowed("Hints are off at this table until everyone agrees to them.")
    if table.history.was_hinted:
        return None
    return advance(table.saved, table.saved, table.game.copy(), table.dice, [Entry(HINT, table.saved.actor)])


def switch_off(table: Table, who: Identity | None) -> Change | None:
    """It takes everyone to switch them on, and so anyone to switch them off."""
    seat, saved = min(seats_held(table, who)), table.saved
    check_playing(table)
    if not saved.settings.coaching:
        return None
    after = replace(saved, settings=replace(saved.settings, coaching=False))
    return changed(saved, after, remarks=notice("coaching-off", saved, seat))
