"""Telling a player that a table waits for them. It runs beside the tables, and no move waits for it."""

import asyncio
import contextlib
import json
import logging
import time
from collections.abc import Collection
from importlib.util import find_spec
from typing import TYPE_CHECKING

from tarsas.core.errors import BadInput
from tarsas.games import find_game
from tarsas.hosting.hall import Hall
from tarsas.hosting.presence import mark
from tarsas.hosting.push_services import Subscription
from tarsas.store.waits import REMINDED, Wait, Waits
from tarsas.words.voice import Voice

if TYPE_CHECKING:
    from tarsas.hosting.push import Sender

logger = logging.getLogger(__name__)

LOOK_EVERY = 1.0
# Seconds for which a player must have been away, so that a page that reloads or reconnects brings no notice.
AWAY_FOR = 3.0
MOST_IN_FLIGHT = 200


def message(wait: Wait, voice: Voice, now: float) -> str:
    """Made of nothing but the game's title, the player's own name and the clock, so it can hold no secret."""
    body = voice.say("{name}, your move", name=wait.name)
    if wait.status == "gathering":
        body = voice.say("{name}, everyone is seated. You can start the game.", name=wait.name)
    elif wait.nudge == REMINDED and wait.deadline:
        body = voice.say(
            "{name}, you have {time} left. Then a bot makes your move, and the game is unrated.",
            name=wait.name,
            time=voice.duration(wait.deadline - now),
        )
    return json.dumps({"title": find_game(wait.game).title, "body": body, "path": f"/tables/{wait.table_id}"})


class Nudges:
    def __init__(self, hall: Hall, contact: str, services: Collection[str]) -> None:
        self._hall, self._contact, self._services = hall, contact, services
        self._waits = Waits(hall.store.database)
        self.is_installed = find_spec("pywebpush") is not None
        self._sender: Sender | None = None
        self._tasks = {asyncio.create_task(self._look_on())} if self.is_installed else set()
        # By table and holder, since when a player who is owed a notice has been seen to be away.
        self._away: dict[tuple[str, str], float] = {}

    async def sender(self) -> "Sender":
        """Made when first needed, since its libraries are slow to load."""

        def make() -> "Sender":
            from tarsas.hosting.push import Sender, new_private_key

            return Sender(self._waits.push_key(new_private_key), self._contact, self._services)

        self._sender = self._sender or await asyncio.to_thread(make)
        return self._sender

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _look_on(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                # The sweep reports a database that is away.
                with contextlib.suppress(BadInput):
                    await self._look(time.time())
            except Exception:
                logger.exception("The notices could not be looked after.")

    async def _look(self, now: float) -> None:
        owed, presence = await asyncio.to_thread(self._waits.owed, now), self._hall.presence
        away = [(it.table_id, it.holder) for it in owed if mark(it.holder) not in presence.at(it.table_id)]
        self._away = {key: self._away.get(key, now) for key in away}
        for wait in owed:
            # A page may be open with nobody at it, so a reminder goes out all the same.
            is_due = (
                wait.nudge == REMINDED or now - self._away.get((wait.table_id, wait.holder), now) >= AWAY_FOR
            )
            if is_due and len(self._tasks) < MOST_IN_FLIGHT:
                sender = await self.sender()
                for subscription in await asyncio.to_thread(self._waits.claim, wait):
                    self._tasks.add(task := asyncio.create_task(self._send(sender, subscription, wait)))
                    task.add_done_callback(self._tasks.discard)

    async def _send(self, sender: "Sender", stored: str, wait: Wait) -> None:
        from tarsas.hosting.push import DEAD

        try:
            subscription = Subscription.model_validate_json(stored)
            status = await sender.send(
                subscription, message(wait, Voice(language=subscription.language), time.time())
            )
            if status in DEAD:
                await asyncio.to_thread(self._waits.drop, stored)
            elif status >= 300:
                logger.warning("A push service answered a notice with status %d.", status)
        except Exception as error:
            # Its message could hold the subscription's address, which is a secret.
            logger.warning("A notice could not be sent: %s.", type(error).__name__)
