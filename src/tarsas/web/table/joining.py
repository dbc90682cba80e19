"""The socket that keeps a table's page up to date, and carries what its players do."""

import asyncio
import contextlib
from collections.abc import Sequence

from starlette.websockets import WebSocket, WebSocketDisconnect

from tarsas.core.errors import BadInput, IllegalMove
from tarsas.core.events import Event
from tarsas.core.models import parse
from tarsas.core.moves import typed_number
from tarsas.hosting.hall import Hall
from tarsas.reading.files import parse_json
from tarsas.table.errors import NoSuchTable
from tarsas.web.live.open_page import Message, OpenPage
from tarsas.web.rendering import build
from tarsas.web.table.actions import Action, act
from tarsas.web.table.audience import Audience
from tarsas.web.visitor import Visitor


async def live(socket: WebSocket) -> None:
    """The query says what the page has: events `told`, remarks `heard`, and whether it is the `lobby`."""
    visitor, query = Visitor(socket), socket.query_params
    page = OpenPage(
        visitor, query.get("screen") == "big", "lobby" in query, typed_number(query.get("heard")) or 0
    )
    with contextlib.suppress(WebSocketDisconnect):
        await socket.accept()
        if query.get("build", build()) != build():
            await socket.send_json({"reload": True})
            return
        try:
            with visitor.limiter.open_page(visitor.address):
                await _attend(socket, page, socket.path_params["table_id"], typed_number(query.get("told")))
        except BadInput as error:
            await socket.send_json(
                {"go": "/"} if isinstance(error, NoSuchTable) else {"refused": visitor.voice.error(error)}
            )
            await socket.close()


async def _attend(socket: WebSocket, page: OpenPage, table_id: str, told: int | None) -> None:
    hall = page.visitor.hall
    audience = await _join(hall, table_id, page, told)
    sending = asyncio.create_task(send_queued(socket, page))
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            page.send(await _answer(received.get("text") or "", page, audience))
    finally:
        sending.cancel()
        audience.see_off(page)
        place = hall.places.get(table_id)
        if place and place.watcher is audience and not audience.pages:
            place.watcher = None
        _count_heads(hall, table_id)


async def _join(hall: Hall, table_id: str, page: OpenPage, told: int | None) -> Audience:
    table = await hall.table(table_id)
    older: Sequence[Event] = ()
    while told is not None and table.told - told - len(older) > len(table.recent):
        older = (await hall.events(table))[told:]
        table = await hall.table(table_id)
    # Nothing is awaited from here on, so the page misses no step between catching up and watching.
    place = hall.places[table_id]
    if not isinstance(audience := place.watcher, Audience):
        audience = place.watcher = Audience(table, page.visitor.pool)
    missed = 0 if told is None else table.told - told - len(older)
    if missed < 0:
        # The page has seen more than the database holds, so an older copy of that has been put back.
        page.send({"reload": True})
    audience.admit(page, [*older, *list(table.recent)[-missed:]] if missed > 0 else older)
    _count_heads(hall, table_id)
    return audience


def _count_heads(hall: Hall, table_id: str) -> None:
    watcher = place.watcher if (place := hall.places.get(table_id)) else None
    pages = watcher.pages if isinstance(watcher, Audience) else []
    hall.presence.set_here(table_id, [page.device for page in pages if page.device])


async def send_queued(socket: WebSocket, page: OpenPage) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while (message := await page.next_message()) is not None:
            await socket.send_text(message)
        await socket.close()


async def _answer(text: str, page: OpenPage, audience: Audience) -> Message:
    visitor, asked = page.visitor, "?"
    try:
        try:
            action = parse(Action, parse_json(text, "The message"), "message")
            asked = action.do[:20]
        finally:
            visitor.limiter.request(visitor.address)
        answer = await act(action, page, audience)
    except IllegalMove as error:
        assert error.reason is not None
        answer = {"refused": audience.table_view(page).narrator.explain(error.reason)}
    except BadInput as error:
        answer = {"refused": visitor.voice.error(error)}
    return answer | {"answered": asked}
