"""The home page's offer of a desktop shortcut, and how a shortcut finds a server that is running already."""

import asyncio
import hashlib
import sys

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from tarsas.core.errors import BadInput
from tarsas.store.database import Database
from tarsas.table.errors import NotAllowed
from tarsas.web.home.launchers import make_launcher
from tarsas.web.rendering import page
from tarsas.web.serving.limits import is_loopback
from tarsas.web.serving.site import host_name
from tarsas.web.visitor import Visitor
from tarsas.words.voice import later

FINGERPRINT_PATH = "/desktop/fingerprint"
# A proxy on this computer that the server was not told of makes every visitor look local.
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def is_at_the_desktop(request: Request) -> bool:
    visitor, headers = Visitor(request), request.headers
    if visitor.site.url or visitor.site.proxies or any(name in headers for name in PROXY_HEADERS):
        return False
    return visitor.at_this_computer and is_loopback(host_name(headers["host"]))


def _local_visitor(request: Request) -> Visitor:
    if not is_at_the_desktop(request):
        raise NotAllowed(later("A shortcut can be made only at the computer that runs Társas."))
    return Visitor(request)


def fingerprint(db: str) -> str:
    return hashlib.sha256(db.encode(errors="surrogatepass")).hexdigest()


async def tell_fingerprint(request: Request) -> Response:
    database = _local_visitor(request).hall.store.database
    return PlainTextResponse("" if _has_password(database) else fingerprint(database.whereabouts))


def _has_password(database: Database) -> bool:
    return bool(database.url.password) or any("password" in key for key in database.url.query)


async def make_shortcut(request: Request) -> Response:
    visitor = _local_visitor(request)
    database, port = visitor.hall.store.database, request.scope["server"][1]
    if _has_password(database):
        raise BadInput(later("No shortcut was made, since it would have to hold the database's password."))
    command = [sys.executable, "-m", "tarsas", "launch", "--port", str(port), "--db", database.whereabouts]
    launcher = await asyncio.to_thread(make_launcher, command)
    return page(visitor, "desktop.html", launcher=launcher)


ROUTES: list[BaseRoute] = [
    Route("/desktop", make_shortcut, methods=["POST"]),
    Route(FINGERPRINT_PATH, tell_fingerprint),
]
