"""Working out the next state of a table. Nothing here touches the table or the store."""

import logging
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tarsas.core.game import Game
from tarsas.core.models import Model
from tarsas.core.rules import CHANCE
from tarsas.games import find_game
from tarsas.table.draws import left_to_people
from tarsas.table.state import Change, Entry, Remark, SavedTable, Seat

logger = logging.getLogger(__name__)

# Over ten times a long game. The rules do not force a game to end, so a table that gets here is ended.
LONGEST_LOG = 30_000

DICE = secrets.SystemRandom()


def changed(
    saved: SavedTable, entries: Sequence[Entry] = (), remarks: Sequence[Remark] = (), **fields: Any
) -> Change:
    """The table with these fields replaced, and its counters raised to match."""
    seats, actor = fields.get("seats", saved.seats), fields.get("actor", saved.actor)
    if fields.get("status", saved.status) != "playing":
        actor = fields["actor"] = fields["proposal"] = None
    table = replace(
        saved,
        version=saved.version + len(entries),
        sequence=saved.sequence + 1,
        remarks=saved.remarks + len(remarks),
        due=actor is not None and seats[actor].bot is not None,
        changed_at=time.time(),
        **fields,
    )
    return Change(table, tuple(entries), tuple(remarks), reseated=seats != saved.seats)


def advance(
    saved: SavedTable,
    game: Game[Any],
    entries: Sequence[Entry] = (),
    remarks: Sequence[Remark] = (),
    **fields: Any,
) -> Change:
    """These entries, which `game` has played already, and the dice, draws and standing orders after them."""
    entries = list(entries)
    while saved.version + len(entries) < LONGEST_LOG and (
        entry := _unasked(game, fields.get("seats", saved.seats), saved.settings.real_table)
    ):
        game.play(str(entry.move))
        entries.append(entry)
    if game.actor is not None and saved.version + len(entries) >= LONGEST_LOG:
        return changed(saved, entries, [*remarks, Remark("too-long", "", "")], status="ended", **fields)
    status = "finished" if game.actor is None else "playing"
    actor = game.actor if isinstance(game.actor, int) else None
    return changed(saved, entries, remarks, status=status, actor=actor, **fields)


def _unasked(game: Game[Any], seats: Sequence[Seat], is_real: bool) -> Entry | None:
    """The next move, if nobody has to be asked for it."""
    if game.actor == CHANCE and not (is_real and left_to_people(game, seats)):
        return Entry("chance", None, game.draw(DICE))
    if not isinstance(game.actor, int) or seats[game.actor].bot:
        return None
    name = game.setup.rules.game
    standing, orders = find_game(name).standing_orders(), orders_of(name, seats[game.actor].orders)
    try:
        move = standing.obey(game, orders) if standing and orders else None
    except Exception:
        logger.exception("A standing order of %s failed, so its player is asked.", name)
        return None
    return Entry("order", game.actor, move) if move and move in game.legal() else None


@lru_cache(maxsize=1024)
def orders_of(game: str, stored: str | None) -> Model | None:
    standing = find_game(game).standing_orders()
    return standing.model.model_validate_json(stored) if standing and stored else None


def without_one_off_orders(game: str, seat: Seat) -> Seat:
    standing, orders = find_game(game).standing_orders(), orders_of(game, seat.orders)
    if not (standing and orders):
        return seat
    return replace(seat, orders=orders.model_dump_json(exclude=set(standing.one_off), exclude_defaults=True))


def notice(kind: str, saved: SavedTable, seat: int) -> list[Remark]:
    return [Remark(kind, saved.seats[seat].name, saved.seats[seat].colour)]
