"""What a server process does by itself: waking bots, catching up with the store, and freeing memory."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Mapping

from tarsas.core.errors import BadInput
from tarsas.store.tables import Store
from tarsas.table.bot_turns import BotTurns
from tarsas.table.hall import Hall

logger = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
# Seconds that the process which made a bot due has to play for it, before any other does.
HEAD_START = 2.0


@contextlib.asynccontextmanager
async def running_hall(store: Store) -> AsyncIterator[Hall]:
    hall = Hall(store, on_due=lambda table_id: bots.wake(table_id))
    bots = BotTurns(hall)
    sweeping = asyncio.create_task(_sweep(hall, bots))
    try:
        yield hall
    finally:
        sweeping.cancel()
        await bots.close()
        await hall.close()


async def _sweep(hall: Hall, bots: BotTurns) -> None:
    head_start, complaint = 0.0, ""
    while True:
        try:
            for table_id in await asyncio.to_thread(hall.store.overdue, time.time() - head_start):
                bots.wake(table_id)
            watched = [table_id for table_id, place in hall.places.items() if place.watcher]
            stored = await asyncio.to_thread(hall.store.sequences, watched)
            await catch_up(hall, {table_id: stored.get(table_id, -1) for table_id in watched})
            complaint = ""
        except BadInput as error:
            if str(error) != complaint:
                logger.error(complaint := str(error))
        hall.forget_idle_tables()
        head_start = HEAD_START
        await asyncio.sleep(SWEEP_EVERY)


async def catch_up(hall: Hall, sequences: Mapping[str, int]) -> None:
    """Reads again those tables in memory that the store has other sequences for; -1 is a deleted one."""
    behind = [
        table_id
        for table_id, sequence in sequences.items()
        if (place := hall.places.get(table_id))
        and place.table
        and (sequence > place.table.saved.sequence or sequence < 0)
    ]
    await asyncio.gather(*map(hall.table, behind), return_exceptions=True)
