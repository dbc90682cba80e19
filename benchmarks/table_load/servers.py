"""Each product's server, started afresh, with a load client for it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from table_load.client import NODE_ENV, SCRIPTS, Client, connected
from table_load.processes import Child, running

STARTING_TIME = 60


@contextmanager
def ours(folder: Path) -> Iterator[tuple[Child, Client]]:
    script = Path(__file__).with_name("probed_server.py")
    options = ["--no-browser", "--host", "127.0.0.1", "--port", "0", "--db", str(folder / "tarsas.db")]
    with running("Társas", [sys.executable, str(script), "serve", *options]) as server:
        port = int(server.hear(STARTING_TIME).rpartition(":")[2].strip("/\n"))
        while "Ctrl-C" not in server.hear(STARTING_TIME):
            pass
        with connected("tarsas", port, server) as client:
            yield server, client


@contextmanager
def peer(folder: Path) -> Iterator[tuple[Child, Client]]:
    version = json.loads((SCRIPTS / "package.json").read_text())["dependencies"]["boardgame.io"]
    command = ["node", str(SCRIPTS / "peer_server.js"), str(folder / "flat-file")]
    with (
        running(f"boardgame.io {version}", command, NODE_ENV) as server,
        connected("peer", int(server.hear(STARTING_TIME)), server) as client,
    ):
        yield server, client
