"""A table's page, its whole log and its record."""

import json
from typing import Any

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from tarsas.reading.records import record_of
from tarsas.table.errors import TooLate
from tarsas.table.seating import check_host
from tarsas.table.table import Table
from tarsas.web.live.table_view import TableView
from tarsas.web.rendering import page
from tarsas.web.table.people import people_macros, people_regions, remarks
from tarsas.web.visitor import Visitor


async def table_page(request: Request) -> Response:
    visitor, big_screen = Visitor(request), request.query_params.get("screen") == "big"
    table = await visitor.hall.table(request.path_params["table_id"])
    device, macros = None if big_screen else visitor.device, people_macros(visitor.voice)
    drawn = {
        region.id: macros(region.macro, *region.data) for region in people_regions(table, visitor, device)
    }
    drawn["chat"] = macros("chat", remarks(visitor.voice, table.remarks))
    values: dict[str, Any] = {
        "table": table,
        "drawn": drawn,
        "big_screen": big_screen,
        "is_host": device and table.saved.host == device,
    }
    if not table.has_begun:
        return page(visitor, "lobby.html", cover=Markup(table.spec.art_file("cover.svg")), **values)
    table_view, seats = TableView(table, visitor.voice), table.seats_of(device)
    frame = table_view.present(seats)
    drawn |= {region.id: frame.draw(region) for region in frame.regions}
    drawn["talk"] = table_view.macros("talk", table_view.log(table.recent, seats), drawn["chat"])
    symbols = Markup(table.spec.art_file("symbols.svg"))
    return page(visitor, "table.html", layout=table_view.artist.layout(drawn), symbols=symbols, **values)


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
