"""What a page can ask of its table."""

from typing import Annotated, Literal

from pydantic import Field

from tarsas.core.models import Model
from tarsas.store.saved import Change
from tarsas.table import opening, playing, votes
from tarsas.table.changes import changed
from tarsas.table.errors import NotAllowed, Stale, TooLate
from tarsas.table.hall import Hall
from tarsas.table.table import Table
from tarsas.web.audience import Audience, Message, Page

LONGEST_VALUE = 1000


class Action(Model):
    do: Literal["move", "draft", "undo", "end", "agree", "refuse", "again"]
    # The version of the game that the page was showing.
    version: int = -1
    value: Annotated[str, Field(max_length=LONGEST_VALUE)] = ""


async def act(action: Action, page: Page, audience: Audience, hall: Hall) -> Message:
    """The answer for this page alone. What changes at the table reaches every page by itself."""
    table_id, device, value = audience.table.id, page.device, action.value
    match action.do:
        case "move":
            try:
                await hall.change(
                    table_id, lambda table: playing.persons_move(table, device, value, action.version)
                )
            except Stale:
                raise TooLate("The game had moved on since you chose that, so it was not played.") from None
        case "draft":
            if action.version == audience.table.saved.version:
                page.draft = value[:100]
                audience.show_present(page)
        case "undo":
            await hall.change(table_id, lambda table: votes.ask_to_undo(table, device, action.version))
        case "end":
            await hall.change(table_id, lambda table: votes.ask_to_end(table, device))
        case "agree" | "refuse":
            await hall.change(table_id, lambda table: votes.vote(table, device, value, action.do == "agree"))
        case "again":
            return {"go": f"/tables/{await play_again(hall, table_id, device)}"}
    return {}


async def play_again(hall: Hall, table_id: str, device: str) -> str:
    """The next game's table. Whoever asks first sets it up, and the others are led to the same one."""
    table = await hall.table(table_id)
    if table.saved.rematch:
        return table.saved.rematch
    fresh = await hall.open(opening.rematch(table, device))

    def link(table: Table) -> Change | None:
        return None if table.saved.rematch else changed(table.saved, rematch=fresh.id)

    chosen = str((await hall.change(table_id, link)).saved.rematch)
    if chosen != fresh.id:
        await hall.delete(fresh.id)
    return chosen


async def delete(hall: Hall, table_id: str, device: str) -> None:
    if (await hall.table(table_id)).saved.host != device:
        raise NotAllowed("Only the host, who set this table up, can delete it.")
    await hall.delete(table_id)
