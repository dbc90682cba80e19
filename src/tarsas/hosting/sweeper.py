"""A server process's own chores: waking bots, minding clocks, keeping up with others, freeing memory."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator
from typing import Any

from tarsas.core.errors import BadInput
from tarsas.hosting.bot_turns import BotTurns, Ration
from tarsas.hosting.hall import Hall, NewDice
from tarsas.hosting.presence import REPORT_EVERY
from tarsas.store.tables import Store
from tarsas.store.waits import Waits
from tarsas.workers.pool import Pool

logger = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
# Seconds that the process which made a bot due has to play for it, before any other does.
HEAD_START = 2.0
GOSSIP_EVERY = 0.1


@contextlib.asynccontextmanager
async def running_hall(store: Store, pool: Pool, ration: Ration, new_dice: NewDice) -> AsyncIterator[Hall]:
    hall = Hall(store, lambda table_id: bots.wake(table_id), new_dice)
    bots = BotTurns(hall, pool, ration)
    # Before anything is served, so that no page shows a deadline that has yet to be put off.
    with contextlib.suppress(BadInput):
        await asyncio.to_thread(Waits(store.database).discount_downtime, time.time())
    chores = [asyncio.create_task(_sweep(hall, bots)), asyncio.create_task(_keep_in_touch(hall))]
    try:
        yield hall
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await bots.close()
        await hall.close()


async def _sweep(hall: Hall, bots: BotTurns) -> None:
    head_start, complaint = 0.0, ""
    while True:
        try:
            # One reading of the clock, in case the computer sleeps between the two steps.
            await asyncio.to_thread(Waits(hall.store.database).discount_downtime, now := time.time())
            for table_id in await asyncio.to_thread(hall.store.overdue, now - head_start):
                bots.wake(table_id)
            await hall.refresh_followed_tables()
            complaint = ""
        except Exception as error:
            if str(error) != complaint:
                logger.error("%s", complaint := str(error), exc_info=not isinstance(error, BadInput))
        hall.forget_idle_tables()
        hall.presence.forget_the_silent()
        hall.presence.end_graces()
        head_start = HEAD_START
        await asyncio.sleep(SWEEP_EVERY)


async def _keep_in_touch(hall: Hall) -> None:
    if not hall.store.database.is_shared:
        return
    from tarsas.store.notices import Listener

    async def hear(told: dict[str, Any]) -> None:
        hall.presence.hear(told["from"], told.get("present", {}))
        await hall.refresh(told.get("changed", {}))

    loop = asyncio.get_running_loop()
    listener = Listener(hall.store, lambda told: asyncio.run_coroutine_threadsafe(hear(told), loop))
    listener.start()
    hall.presence.is_reported = True
    try:
        reported_at = 0.0
        while True:
            if everything := time.monotonic() - reported_at > REPORT_EVERY:
                reported_at = time.monotonic()
            if reports := list(hall.presence.reports(everything)):
                with contextlib.suppress(BadInput):
                    await asyncio.to_thread(hall.store.announce_presence, reports)
            await asyncio.sleep(GOSSIP_EVERY)
    finally:
        listener.stop()
