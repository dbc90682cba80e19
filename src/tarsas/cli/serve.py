"""`tarsas serve`, which is also what plain `tarsas` does."""

import contextlib
import logging
import threading
import webbrowser
from typing import Annotated

import platformdirs
import typer

from tarsas.core.errors import BadInput

HIGHEST_PORT = 65535


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="this computer only")
    ] = None,
    port: Annotated[int | None, typer.Option(help="The port.", show_default="8642, or a free one")] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the home network connect.")
    ] = False,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            help="A SQLite file or a postgresql:// URL.",
            show_default="a file in your data folder",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Serve the games, and open them in the browser."""
    from tarsas.store.database import Database
    from tarsas.web import addresses
    from tarsas.web.server import Server

    if port is not None and not 0 <= port <= HIGHEST_PORT:
        raise BadInput("There is no port {port}: ports go up to {most}.", port=port, most=HIGHEST_PORT)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = host or (addresses.EVERYWHERE if lan else addresses.THIS_COMPUTER)
    with addresses.listen(host, port) as listener:
        database = Database(
            str(platformdirs.user_data_path("tarsas", appauthor=False) / "tarsas.db") if db is None else db
        )
        port = listener.getsockname()[1]
        here = addresses.url(addresses.THIS_COMPUTER if host == addresses.EVERYWHERE else host, port)

        def ready() -> None:
            print(
                f"Társas is at {here}\nGames are saved in {database.name}\nPress Ctrl-C to stop.", flush=True
            )
            if not no_browser:
                # Some browsers keep the call waiting until they close.
                threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

        with contextlib.closing(database), contextlib.suppress(KeyboardInterrupt):
            Server(database, ready).run([listener])
