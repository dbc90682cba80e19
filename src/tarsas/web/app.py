"""The web application: its routes, and how it answers bad input."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute

from tarsas.core.errors import BadInput, IllegalMove
from tarsas.store.database import Unavailable
from tarsas.store.tables import Damaged, Store
from tarsas.table.errors import NoSuchTable, NotAllowed, TooLate
from tarsas.table.keeper import running_hall
from tarsas.web import pages
from tarsas.web.assets import asset
from tarsas.web.guards import Guards
from tarsas.web.live import live
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor
from tarsas.words.voice import Voice

STATUS = {NotAllowed: 403, NoSuchTable: 404, TooLate: 409, Damaged: 409, Unavailable: 503}


async def healthz(request: Request) -> Response:
    return PlainTextResponse("ok")


ROUTES = [
    Route("/", pages.home),
    Route("/healthz", healthz),
    Route("/static/{name}", asset),
    Route("/new/{game}", pages.setup, methods=["GET", "POST"]),
    Route("/tables/{table_id}", pages.table_page),
    Route("/tables/{table_id}/log", pages.whole_log),
    Route("/tables/{table_id}/record", pages.record),
    Route("/tables/{table_id}/delete", pages.delete, methods=["POST"]),
    WebSocketRoute("/tables/{table_id}/live", live),
]


async def turn_down(request: Request, error: Exception) -> Response:
    visitor = Visitor(request)
    if isinstance(error, HTTPException):
        status = error.status_code
        message = visitor.voice.say("There is no such page.") if status == 404 else error.detail
    else:
        status = next((status for kind, status in STATUS.items() if isinstance(error, kind)), 422)
        message = visitor.voice.error(error) if isinstance(error, BadInput) else str(error)
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return page(visitor, "problem.html", status, message=message)


def create_app(store: Store, voice: Voice | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with running_hall(store) as app.state.hall:
            yield

    app = Starlette(
        routes=ROUTES,
        middleware=[Middleware(Guards), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers=dict.fromkeys((BadInput, IllegalMove, HTTPException, ClientDisconnect), turn_down),
        lifespan=lifespan,
    )
    app.state.voice = voice or Voice()
    return app
