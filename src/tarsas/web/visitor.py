"""Who is asking. There are no accounts: a device is known by a random token in a cookie."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from tarsas.table.hall import Hall
from tarsas.table.tokens import hashed, new_token
from tarsas.words.voice import Voice

COOKIE = "tarsas_device"
# The longest that browsers allow. Every page renews it.
COOKIE_LIFE = 400 * 24 * 3600
_SHORTEST_TOKEN = 32


class Visitor:
    def __init__(self, connection: HTTPConnection) -> None:
        token = connection.cookies.get(COOKIE, "")
        usable = (
            _SHORTEST_TOKEN <= len(token) <= 2 * _SHORTEST_TOKEN and token.isascii() and token.isprintable()
        )
        self._token = token if usable else new_token()
        self._secure = connection.url.scheme in ("https", "wss")
        self.device = hashed(self._token)
        self.voice: Voice = connection.app.state.voice
        self.hall: Hall = connection.app.state.hall

    def remembered(self, response: Response) -> Response:
        response.set_cookie(
            COOKIE, self._token, COOKIE_LIFE, httponly=True, samesite="lax", secure=self._secure
        )
        return response
