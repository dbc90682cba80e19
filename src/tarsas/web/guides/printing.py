"""Each game's print-and-play page, and the kit that it asks for."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tarsas.core.errors import BadInput
from tarsas.hosting.kit_queue import KitQueue
from tarsas.press.order import PAPERS, Order
from tarsas.spec import GameSpec
from tarsas.table.table import Table
from tarsas.web.addressed import game_and_table
from tarsas.web.rendering import page
from tarsas.web.statuses import status_of
from tarsas.web.visitor import Visitor


async def print_page(request: Request) -> Response:
    return _page(request, *await _printable(request))


async def kit(request: Request) -> Response:
    (spec, table), visitor, asked = await _printable(request), Visitor(request), request.query_params
    kits: KitQueue = request.app.state.kits
    try:
        edition = table.edition if table else spec.shipped_edition(asked.get("edition"))
        language = asked.get("language", visitor.voice.language)
        order = Order(edition, language, asked.get("paper", "a4"), asked.get("ink") == "save")
        if not kits.knows(order):
            visitor.limiter.new_kit(visitor.address)
        pdf = await kits.kit(order)
    except BadInput as problem:
        return _page(request, spec, table, problem)
    name = "-".join([spec.id, order.language, order.paper, *["save-ink"] * order.save_ink])
    headers = {"Content-Disposition": f'attachment; filename="{name}.pdf"'}
    return Response(pdf, media_type="application/pdf", headers=headers)


async def _printable(request: Request) -> tuple[GameSpec, Table | None]:
    spec, table = await game_and_table(request)
    if spec.kit() is None:
        raise HTTPException(404)
    return spec, table


def _page(request: Request, spec: GameSpec, table: Table | None, problem: BadInput | None = None) -> Response:
    visitor = Visitor(request)
    return page(
        visitor,
        "print.html",
        200 if problem is None else status_of(problem),
        spec=spec,
        table=table,
        asked=request.query_params,
        problem=problem and visitor.voice.error(problem),
        papers={name: paper.title for name, paper in PAPERS.items()},
    )


ROUTES: list[BaseRoute] = [Route("/print/{game}", print_page), Route("/print/{game}/kit.pdf", kit)]
