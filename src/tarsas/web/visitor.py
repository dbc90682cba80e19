"""Who is asking. There are no accounts: a device is known by a random token in a cookie."""

import re
from collections.abc import Awaitable, Callable
from urllib.parse import urlencode

from starlette.requests import HTTPConnection
from starlette.responses import Response

from tarsas.hosting.hall import Decide, Hall
from tarsas.table.attendance import Attendance
from tarsas.table.errors import NotHost
from tarsas.table.opening import Opening
from tarsas.table.seating import succeed_host
from tarsas.table.table import Table
from tarsas.table.tokens import hashed, new_token
from tarsas.web.preferences import theme_of, voice_of
from tarsas.web.serving.limits import Limiter, is_loopback
from tarsas.web.serving.site import Site
from tarsas.workers.pool import Pool

COOKIE = "tarsas_device"
# The longest that browsers allow. Every page renews it.
COOKIE_LIFE = 400 * 24 * 3600


class Visitor:
    def __init__(self, connection: HTTPConnection) -> None:
        state = connection.app.state
        token = connection.cookies.get(COOKIE, "")
        self.has_cookie = bool(re.fullmatch(r"[A-Za-z0-9_-]{32,64}", token))
        self._token = token if self.has_cookie else new_token()
        self.device = hashed(self._token)
        self.voice = voice_of(connection)
        self.theme = theme_of(connection)
        # A television is nobody's, whatever seats its browser holds.
        self.is_big_screen = connection.query_params.get("screen") == "big"
        self.has_posted = connection.scope.get("method") == "POST"
        self.hall: Hall = state.hall
        self.pool: Pool = state.pool
        self.site: Site = state.site
        self.limiter: Limiter = state.limiter
        self._secure = connection.scope["scheme"] in ("https", "wss")
        self.origin = f"http{'s' * self._secure}://{connection.headers['host']}"
        client = connection.client.host if connection.client else "unknown"
        self.at_this_computer = is_loopback(client)
        self.address = self.limiter.visitor(client)

    def remembered(self, response: Response) -> Response:
        response.set_cookie(
            COOKIE, self._token, COOKIE_LIFE, httponly=True, samesite="lax", secure=self._secure
        )
        return response

    def link_to(self, table_id: str) -> str | None:
        """The table's address for another device, if there is one yet."""
        base = self.site.invitation_base(self.origin)
        return base and f"{base}/tables/{table_id}"

    def address_of(self, path: str, **query: str | None) -> str:
        """For a link on this visitor's page. A television stays one wherever it is led."""
        query["screen"] = "big" if self.is_big_screen else None
        return f"{path}?{urlencode({key: it for key, it in query.items() if it})}".rstrip("?")

    def attendance(self, table: Table) -> Attendance:
        return self.hall.presence.attendance(table.saved, None if self.is_big_screen else self.device)

    async def open(self, opening: Opening) -> Table:
        self.limiter.new_table(self.address, has_bots=any(seat.bot for seat in opening.change.table.seats))
        return await self._open(opening)

    async def open_upload(self, read: Callable[[], Awaitable[Opening]]) -> Table:
        """It counts before it is read, since a record that breaks at its last move costs as much as any."""
        self.limiter.new_table(self.address, has_bots=False)
        return await self._open(await read())

    async def _open(self, opening: Opening) -> Table:
        self.limiter.sponsor(opening.change.table.id, self.address)
        return await self.hall.open(opening)

    async def change(self, table_id: str, decide: Decide) -> Table:
        try:
            table = await self.hall.change(table_id, decide)
        except NotHost:
            await self.hall.change(table_id, lambda it: succeed_host(it, self.device, self.attendance(it)))
            table = await self.hall.change(table_id, decide)
        self.limiter.sponsor(table_id, self.address)
        return table
