"""The socket that keeps a table's page up to date, and carries what its players do."""

import asyncio
import contextlib
from collections.abc import Sequence

from starlette.websockets import WebSocket, WebSocketDisconnect

from tarsas.core.errors import BadInput, IllegalMove
from tarsas.core.events import Event
from tarsas.core.files import parse_json
from tarsas.core.models import parse
from tarsas.table.errors import NoSuchTable
from tarsas.table.hall import Hall
from tarsas.table.table import Table
from tarsas.web.actions import Action, act
from tarsas.web.audience import Audience, Message, Page
from tarsas.web.visitor import Visitor


async def live(socket: WebSocket) -> None:
    visitor = Visitor(socket)
    hall, page = visitor.hall, Page(visitor.device, visitor.voice)
    table_id = socket.path_params["table_id"]
    await socket.accept()
    try:
        audience = await _join(hall, table_id, page, _number(socket.query_params.get("told")))
    except BadInput as error:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_json(
                {"go": "/"} if isinstance(error, NoSuchTable) else {"refused": page.voice.error(error)}
            )
            await socket.close()
        return
    sending = asyncio.create_task(_send(socket, page))
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            page.send(await _answer(received.get("text") or "", page, audience, hall) | {"answered": True})
    finally:
        sending.cancel()
        audience.pages.remove(page)
        place = hall.places.get(table_id)
        if place and place.watcher is audience and not audience.pages:
            place.watcher = None


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None


async def _join(hall: Hall, table_id: str, page: Page, told: int | None) -> Audience:
    table = await hall.table(table_id)
    older: Sequence[Event] = ()
    if told is not None and table.told - told > len(table.recent):
        older = (await hall.events(table))[told:]
        table = await hall.table(table_id)
    # Nothing is awaited from here on, so the page misses no step between catching up and watching.
    place = hall.places[table_id]
    if not isinstance(place.watcher, Audience):
        place.watcher = Audience(table)
    place.watcher.join(page, [*older, *_since(table, told, len(older))])
    return place.watcher


def _since(table: Table, told: int | None, also: int) -> list[Event]:
    missed = 0 if told is None else table.told - told - also
    return list(table.recent)[-missed:] if missed > 0 else []


async def _send(socket: WebSocket, page: Page) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while (message := await page.outbox.get()) is not None:
            await socket.send_text(message)
        await socket.close()


async def _answer(text: str, page: Page, audience: Audience, hall: Hall) -> Message:
    try:
        return await act(parse(Action, parse_json(text, "The message"), "message"), page, audience, hall)
    except IllegalMove as error:
        assert error.reason is not None
        return {"refused": audience.scenery(page).narrator.explain(error.reason)}
    except BadInput as error:
        return {"refused": page.voice.error(error)}
