"""Bots' turns. Whoever commits a move after which a bot is due plays that bot's move too."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from random import Random
from typing import Any

from tarsas.bots.levels import Bot, searches
from tarsas.core.errors import BadInput
from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.hosting.hall import Hall
from tarsas.store.tables import Damaged
from tarsas.table.clock import is_time_up
from tarsas.table.playing import play, play_for_the_late
from tarsas.table.state import STAND_IN, Change
from tarsas.table.table import Table
from tarsas.workers.pool import Haste, Pool

logger = logging.getLogger(__name__)

# Seconds, in a thread.
LONGEST_THOUGHT = 10
# Seconds a move while bots play for every person. At full speed the game would end before anyone came back.
PACE_FOR_THE_ABSENT = 1.5
MOST_THREADS = 4
# Seconds before a damaged table is tried again, so that it does not fill the log.
REST_WHEN_DAMAGED = 600

# Waits until a bot may move at the table with this id.
Ration = Callable[[str], Awaitable[None]]


def simple_move(game: Game[Any]) -> str:
    return SKIP if SKIP in game.legal() else game.legal()[-1]


def _thought(bot: Bot, game: Game[Any]) -> Awaitable[str]:
    """Not in a pool of threads: bots that hang would fill it, and keep the process from stopping."""
    thought: Future[str] = Future()

    def think() -> None:
        if thought.set_running_or_notify_cancel():
            try:
                thought.set_result(bot.choose(game))
            except Exception as error:
                thought.set_exception(error)

    threading.Thread(target=think, name="bot", daemon=True).start()
    return asyncio.wrap_future(thought)


class BotTurns:
    def __init__(self, hall: Hall, pool: Pool, ration: Ration) -> None:
        self._hall = hall
        self._pool = pool
        self._ration = ration
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._threads = asyncio.Semaphore(MOST_THREADS)

    def wake(self, table_id: str) -> None:
        if table_id not in self._playing:
            self._playing[table_id] = asyncio.create_task(self._play(table_id))

    async def close(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, table_id: str) -> None:
        try:
            # From the store: it may have been another process that made the bot due.
            table = await self._hall.table(table_id)
            while table.saved.due or is_time_up(table.saved, time.time()):
                table = await self._move(table)
        except Damaged:
            await asyncio.sleep(REST_WHEN_DAMAGED)
        except BadInput as error:
            # The table stays due in the store, so a later sweep tries again.
            logger.debug("A bot's turn has to wait: %s", error)
        except Exception:
            logger.exception("No move could be made for a bot.")
            await asyncio.sleep(REST_WHEN_DAMAGED)
        finally:
            del self._playing[table_id]

    async def _move(self, table: Table) -> Table:
        version = table.saved.version
        move = await self._choose(table)
        await self._ration(table.id)
        people = [seat for seat in table.saved.seats if seat.is_person and not seat.has_resigned]
        if people and all(seat.bot for seat in people):
            await asyncio.sleep(PACE_FOR_THE_ABSENT)

        def decide(table: Table) -> Change | None:
            if table.saved.version != version:
                return None
            if is_time_up(table.saved, time.time()):
                return play_for_the_late(table, move)
            return play(table, move, "bot") if table.saved.due else None

        return await self._hall.change(table.id, decide)

    async def _choose(self, table: Table) -> str:
        saved, game = table.saved, table.game.copy()
        assert saved.actor is not None
        bot = Bot(saved.seats[saved.actor].bot or STAND_IN, saved.bot_seed)
        try:
            # The others take less time than the way to a worker.
            if searches(bot.level, table.spec):
                known = game.imagine(saved.actor, Random(0))
                move = await self._pool.run(table.id, Haste.FOR_A_BOT, partial(bot.choose, known))
            else:
                async with self._threads, asyncio.timeout(LONGEST_THOUGHT):
                    move = await _thought(bot, game.copy())
            game.copy().play(move)
        except Exception:
            logger.exception(
                "The %s bot of %s failed, so a simple move is played for it.", bot.level, saved.game
            )
            return simple_move(game)
        return move
