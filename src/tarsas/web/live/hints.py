"""Giving a page its hint."""

import asyncio
import logging
from functools import partial
from random import Random

from tarsas.table.coaching import take_hint
from tarsas.table.table import Table
from tarsas.thinking.hints import hint
from tarsas.thinking.pool import Haste
from tarsas.web.live.audience import Audience
from tarsas.web.live.page import Page

logger = logging.getLogger(__name__)


async def ask_for_hint(page: Page, audience: Audience, version: int) -> None:
    """Returns once it is in the log. The player may well move before the expert has made up its mind."""
    visitor, table_id = page.visitor, audience.table.id
    visitor.limiter.ask_to_think(table_id, visitor.address)
    table = await visitor.change(table_id, lambda table: take_hint(table, visitor.device, version))
    if page.advice is None and table.story.was_hinted:
        page.advice = audience.scenery(page).advice(is_coming=True)
        page.thinking = asyncio.create_task(_think(page, audience, table))
    _show(page, audience)


async def _think(page: Page, audience: Audience, table: Table) -> None:
    """Cancelled as soon as the game moves on."""
    visitor, scenery, seat = page.visitor, audience.scenery(page), table.saved.actor
    assert seat is not None
    known = table.game.imagine(seat, Random(0))
    job = partial(hint, known, table.saved.bot_seed, visitor.voice.language)
    try:
        move, reason = await visitor.pool.run(table.id, Haste.FOR_A_PERSON, job)
        page.advice = scenery.advice(move=move, what=scenery.move_in_words(known, move), why=reason)
    except Exception:
        logger.exception("No hint could be found.")
        page.advice = None
        page.send({"refused": visitor.voice.say("No hint could be found this time.")})
    _show(page, audience)


def _show(page: Page, audience: Audience) -> None:
    if page.advice and page.advice.move:
        page.draft = audience.scenery(page).artist.draft_for(page.advice.move)
    audience.show_present(page)
