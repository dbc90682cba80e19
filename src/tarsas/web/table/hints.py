"""Giving a page its hint."""

import asyncio
import logging
from functools import partial
from random import Random

from tarsas.coach.hints import hint
from tarsas.table.coaching import take_hint
from tarsas.table.table import Table
from tarsas.web.live.open_page import OpenPage
from tarsas.web.live.socket import Action
from tarsas.web.table.audience import Audience
from tarsas.web.table.warnings import warning_first
from tarsas.workers.pool import Haste

logger = logging.getLogger(__name__)


async def ask_for_hint(page: OpenPage, audience: Audience, action: Action) -> None:
    """Returns once it is in the log. The player may well move before the expert has made up its mind."""
    visitor, table_id = page.visitor, audience.table.id
    visitor.limiter.ask_to_think(table_id, visitor.address)
    table = await visitor.change(
        table_id, warning_first(action, lambda table: take_hint(table, visitor.identity, action.version))
    )
    if page.advice is None and table.history.was_hinted:
        page.advice = audience.table_view(page).advice(is_coming=True)
        page.thinking = asyncio.create_task(_think(page, audience, table))
    _show(page, audience)


async def _think(page: OpenPage, audience: Audience, table: Table) -> None:
    """Cancelled as soon as the game moves on."""
    visitor, table_view, seat = page.visitor, audience.table_view(page), table.saved.actor
    assert seat is not None
    known = table.game.imagine(seat, Random(0))
    job = partial(hint, known, table.saved.bot_seed, visitor.voice.language)
    try:
        move, reason = await visitor.pool.run(table.id, Haste.FOR_A_PERSON, job)
        is_overlooked = len(table.seats_of(visitor.identity)) > 1 and known.setup.rules.forget
        name = table.saved.seats[seat].name
        warning = visitor.voice.say("The reason may betray a secret, so only {name} may see it.", name=name)
        what = table_view.move_in_words(known, move)
        page.advice = table_view.advice(
            move=move, what=what, why=reason, warning=warning if is_overlooked else ""
        )
    except Exception:
        logger.exception("No hint could be found.")
        page.advice = None
        page.send({"refused": visitor.voice.say("No hint could be found this time.")})
    _show(page, audience)


def _show(page: OpenPage, audience: Audience) -> None:
    if page.advice and page.advice.move:
        page.draft = audience.table_view(page).prompter.draft_for(page.advice.move)
    audience.show_present(page)
