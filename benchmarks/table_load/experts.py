"""Tables at which only experts play, kept going for as long as a measurement lasts."""

import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any
from urllib.request import ProxyHandler, build_opener

GAMES = ("burger", "goals")
SEATS = [{"name": name, "bot": "expert"} for name in ("Robi", "Csipi", "Zümi")]
LOOK_EVERY = 1.0
PATIENCE = 30


class Experts:
    def __init__(self, port: int, tables: int) -> None:
        self._url = f"http://127.0.0.1:{port}/api/tables"
        self._opener = build_opener(ProxyHandler({}))
        self._ids = [self._open(number) for number in range(tables)]
        self._versions: dict[str, int] = {}

    @property
    def moves(self) -> int:
        """At all their tables so far, with the dice."""
        return sum(self._versions.copy().values())

    def keep_going(self, stop: threading.Event) -> None:
        while not stop.wait(LOOK_EVERY):
            for number, table_id in enumerate(self._ids):
                state = self._ask(f"/{table_id}")
                self._versions[table_id] = state["version"]
                if state["actor"] is None:
                    self._ids[number] = self._open(number)

    def _open(self, number: int) -> str:
        return str(self._ask("", {"game": GAMES[number % len(GAMES)], "seats": SEATS})["id"])

    def _ask(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with self._opener.open(self._url + path, data, PATIENCE) as answer:
            return json.load(answer)


@contextmanager
def thinking(port: int, tables: int) -> Iterator[Experts]:
    experts, stop = Experts(port, tables), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        going = thread.submit(experts.keep_going, stop)
        try:
            yield experts
        finally:
            stop.set()
        going.result()
