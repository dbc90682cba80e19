"""Running the application on a socket until it is stopped."""

import socket
from collections.abc import Callable

import uvicorn

from tarsas.store.database import Database
from tarsas.store.tables import Store
from tarsas.web.app import create_app

LARGEST_FRAME = 16 * 1024


class Server(uvicorn.Server):
    def __init__(self, database: Database, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(Store(database)),
            log_level="warning",
            # Addresses hold tables' ids, which are secrets.
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            # A compressor for each page would cost more memory than everything else that a page needs.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()
