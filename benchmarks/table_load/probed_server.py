"""The `tarsas` command, unchanged, with a thread that answers the benchmark's questions on standard input."""

import asyncio
import cProfile
import gc
import os
import socket
import sys
import threading

from tarsas.cli import main
from tarsas.table.table import Table
from tarsas.web.server import Server

profile = cProfile.Profile()
loops: list[asyncio.AbstractEventLoop] = []
plain_startup = Server.startup


def answer(question: str, path: str) -> None:
    reply: object = "done"
    match question:
        case "count":
            # The objects themselves, so that a table which anything at all still holds is counted.
            reply = sum(isinstance(it, Table) for it in gc.get_referrers(Table))
        case "profile":
            profile.enable()
        case "dump":
            profile.dump_stats(path)
    print(reply, flush=True)


def listen() -> None:
    for line in sys.stdin:
        question, _, path = line.rstrip("\n").partition(" ")
        # cProfile sees only the thread that enables it, which must be the server's own.
        loops[0].call_soon_threadsafe(answer, question, path)
    # The benchmark is gone.
    os._exit(1)


async def startup(server: Server, sockets: list[socket.socket] | None = None) -> None:
    loops.append(asyncio.get_running_loop())
    await plain_startup(server, sockets)


if __name__ == "__main__":
    threading.Thread(target=listen, daemon=True).start()
    Server.startup = startup
    main()
