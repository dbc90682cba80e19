"""Players who keep a server on loopback busy, and remember all that it told them."""

import contextlib
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from websockets.exceptions import WebSocketException

from tarsas import new_game
from tests.support.api import ApiTable, request
from tests.support.line import Line
from tests.support.seeding import stored
from tests.support.server import wait_until

LONGEST_RUN = 600
PAUSE = 0.02


class Player:
    """Plays both seats of a table, through any of the servers, while a spectator watches."""

    def __init__(self, servers, game, seed):
        self.servers, self.game, self.rng = servers, game, random.Random(seed)
        self.table = ApiTable.create(servers[0], game)
        # By version: the move that was acknowledged there, and the seat and view that were shown.
        self.acknowledged, self.shown = {}, {}
        self.pushed = 0

    def play(self):
        table = self.table.through(self.rng.choice(self.servers))
        state = self._ask(request(table.server, "GET", table.path), None)
        if not state or state["actor"] is None:
            return
        seat = state["actor"]
        state = self._ask(request(table.server, "GET", table.path, table.tokens[seat]), seat)
        if state and state["legal"]:
            # From the ends of a run of sums, so that cash stays small.
            move = self.rng.choice(state["legal"][:12] + state["legal"][-1:])
            if self._ask(table.send(seat, move, state["version"]), seat):
                self.acknowledged[state["version"]] = move

    def _ask(self, answer, seat):
        assert answer.status_code in (200, 409, 503), answer.text
        if answer.status_code != 200:
            return None
        state = answer.json()
        assert state["version"] >= max(self.shown, default=0)
        self.shown[state["version"]] = (seat, state["view"])
        return state

    def check(self, db):
        entries = stored(db, self.table.id).entries
        assert len(entries) >= max(self.pushed, *self.shown)
        assert {version: entries[version].move for version in self.acknowledged} == self.acknowledged
        game = new_game(self.game, ["Anna", "Béla"])
        for version, entry in enumerate(entries, 1):
            game.play(entry.move)
            if version in self.shown:
                seat, view = self.shown[version]
                assert game.view(seat) == view


class Load:
    """On leaving, it checks that the database holds every acknowledged move and all that was shown."""

    def __init__(self, *servers, tables=4):
        self._servers = servers
        self.players = [Player(servers, ("goals", "burger")[seed % 2], seed) for seed in range(tables)]
        self._deadline = time.monotonic() + LONGEST_RUN
        self._threads = ThreadPoolExecutor(2 * tables)

    def moves(self):
        return sum(len(player.acknowledged) for player in self.players)

    def wait_for_moves(self, more):
        wanted = self.moves() + more
        wait_until(lambda: self.moves() >= wanted or any(job.done() for job in self._jobs), "moves", 60)

    def __enter__(self):
        self._jobs = [
            self._threads.submit(self._repeat, work, player)
            for player in self.players
            for work in (Player.play, self._watch)
        ]
        return self

    def __exit__(self, kind, error, traceback):
        self._deadline = 0
        self._threads.shutdown()
        for job in self._jobs:
            job.result()
        if error is None:
            assert all(player.pushed for player in self.players)
            for player in self.players:
                player.check(self._servers[0].db)

    def _repeat(self, work, player):
        while time.monotonic() < self._deadline:
            with contextlib.suppress(httpx.TransportError, WebSocketException, OSError, EOFError):
                work(player)
            time.sleep(PAUSE)

    def _watch(self, player):
        with Line(player.rng.choice(self._servers), player.table.id, None) as line:
            while time.monotonic() < self._deadline:
                player.pushed = max(player.pushed, line.version)
                with contextlib.suppress(TimeoutError):
                    line.receive(seconds=0.2)
                line.messages.clear()
