"""A table's page, its whole log and its record."""

import json
from functools import partial

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from tarsas.reading.records import record_of
from tarsas.table.errors import TooLate
from tarsas.table.seating import check_host
from tarsas.table.table import Table
from tarsas.web.live.assembly import assembled
from tarsas.web.live.socket import attend
from tarsas.web.live.table_view import TableView
from tarsas.web.rendering import page
from tarsas.web.table.joining import join_table
from tarsas.web.table.people import people_macros, people_regions, remarks
from tarsas.web.visitor import Visitor


async def table_page(request: Request) -> Response:
    visitor, big_screen = Visitor(request), request.query_params.get("screen") == "big"
    table = await visitor.hall.table(request.path_params["table_id"])
    device, macros = None if big_screen else visitor.device, people_macros(visitor.voice)
    drawn = {region.id: macros(region.id, **region.data) for region in people_regions(table, visitor, device)}
    drawn["chat"] = macros("chat", remarks(visitor.voice, table.remarks))
    values = {"big_screen": big_screen, "is_host": device and table.saved.host == device}
    if not table.has_begun:
        return page(visitor, "lobby.html", 200, table=table, drawn=drawn, **values)
    view, seats = TableView(table, visitor.voice), table.seats_of(device)
    return assembled(
        visitor, "table.html", view, view.present(seats), view.log(table.recent, seats), drawn, **values
    )


async def whole_log(request: Request) -> Response:
    visitor = Visitor(request)
    table = await visitor.hall.table(request.path_params["table_id"])
    events, big_screen = await visitor.hall.events(table), request.query_params.get("screen") == "big"
    return page(
        visitor,
        "log.html",
        table=table,
        big_screen=big_screen,
        log=TableView(table, visitor.voice).log(
            events, table.seats_of(None if big_screen else visitor.device)
        ),
    )


def _open_record(table: Table) -> str:
    """The record as JSON, unless it holds a secret."""
    if not table.is_over and table.spec.rules_of(table.saved.rules).forget:
        raise TooLate("The record holds the players' secrets, so it is given only once the game is over.")
    return json.dumps(record_of(table.game), ensure_ascii=False)


async def record(request: Request) -> Response:
    table = await Visitor(request).hall.table(request.path_params["table_id"])
    # The file's name is made of nothing that a user typed.
    disposition = f'attachment; filename="{table.spec.id}-{table.id[:6]}.json"'
    return Response(
        _open_record(table), media_type="application/json", headers={"Content-Disposition": disposition}
    )


async def delete(request: Request) -> Response:
    visitor = Visitor(request)
    table = await visitor.hall.table(request.path_params["table_id"])
    check_host(table, visitor.device)
    await visitor.hall.delete(table.id)
    return RedirectResponse("/", 303)


ROUTES: list[BaseRoute] = [
    Route("/tables/{table_id}", table_page),
    Route("/tables/{table_id}/log", whole_log),
    Route("/tables/{table_id}/record", record),
    Route("/tables/{table_id}/delete", delete, methods=["POST"]),
    WebSocketRoute("/tables/{table_id}/live", partial(attend, join_table)),
]
