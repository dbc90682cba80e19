"""Working out the next state of a table. Nothing here touches the table or the store."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tarsas.core.game import Game
from tarsas.core.rules import CHANCE
from tarsas.store.saved import Change, Entry, Remark, SavedTable

# Over ten times a long game. The rules do not force a game to end, so a table that gets here is ended.
LONGEST_LOG = 30_000

_dice = secrets.SystemRandom()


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


def with_dice(
    saved: SavedTable,
    game: Game[Any],
    entries: Sequence[Entry] = (),
    remarks: Sequence[Remark] = (),
    **fields: Any,
) -> Change:
    """These entries, which `game` has played already, and the dice and draws that follow them."""
    entries = list(entries)
    while game.actor == CHANCE:
        move = game.draw(_dice)
        game.play(move)
        entries.append(Entry("chance", None, move))
    if game.actor is not None and saved.version + len(entries) >= LONGEST_LOG:
        return changed(saved, entries, [*remarks, Remark("too-long", "", "")], status="ended", **fields)
    status = "finished" if game.actor is None else "playing"
    return changed(saved, entries, remarks, status=status, actor=game.actor, **fields)


def notice(kind: str, saved: SavedTable, seat: int) -> list[Remark]:
    return [Remark(kind, saved.seats[seat].name, saved.seats[seat].colour)]
