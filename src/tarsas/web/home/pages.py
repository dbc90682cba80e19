"""The home page: the games, and this device's tables."""

import asyncio
from datetime import timedelta
from time import time

from babel.dates import format_timedelta
from starlette.requests import Request
from starlette.responses import Response

from tarsas.core.errors import BadInput
from tarsas.games import all_games
from tarsas.table.playing import may_move
from tarsas.table.state import SavedTable
from tarsas.web.home.desktop import is_at_the_desktop
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor


async def home(request: Request) -> Response:
    visitor = Visitor(request)
    voice, device = visitor.voice, visitor.device
    boxes = [(spec, spec.narrator(spec.shipped_edition(), voice)) for spec in all_games().values()]
    stored = await asyncio.to_thread(visitor.hall.store.tables_of, device)
    tables = [table for table in stored if table.game in all_games()]

    waiting = {table.id for table in tables if await _waits_for(visitor, table)}

    def ago(table: SavedTable) -> str:
        return format_timedelta(
            timedelta(seconds=table.changed_at - time() - 1), add_direction=True, locale=voice.language
        )

    going = sorted(
        (t for t in tables if t.status in ("gathering", "playing")), key=lambda t: t.id not in waiting
    )
    over = [table for table in tables if table not in going]
    return page(
        visitor,
        "home.html",
        boxes=boxes,
        going=going,
        over=over,
        games=all_games(),
        waiting=waiting,
        ago=ago,
        device=device,
        offers_shortcut=is_at_the_desktop(request),
    )


async def _waits_for(visitor: Visitor, saved: SavedTable) -> bool:
    seats = frozenset(number for number, seat in enumerate(saved.seats) if seat.holder == visitor.device)
    if saved.status != "playing" or saved.due or not seats:
        return False
    if saved.actor is not None:
        return saved.actor in seats
    # A real table waits for a roll or a card. Only its game knows whose.
    try:
        return may_move(await visitor.hall.table(saved.id), seats)
    except BadInput:
        # Its own page says why it cannot be opened, and it can still be deleted from this one.
        return False
