"""Rated games that are one move from their end, and a device's requests."""

import re
import secrets
from contextlib import closing
from functools import cache
from random import Random

import httpx

import tarsas
from tarsas.bots.arena import play_out
from tarsas.store.database import Database
from tarsas.store.results import Results
from tarsas.web.visitor import COOKIE
from tests.support.line import Line
from tests.support.seeding import seed_table


def new_device():
    return secrets.token_urlsafe(24)


@cache
def whole_game(winner, players=2):
    """The moves of a game that this seat wins alone, and whose last move is the first seat's."""
    for seed in range(1000):
        game = tarsas.new_game("burger", list("ABCDE"[:players]), "house")
        moves = play_out(game.copy(), [tarsas.new_bot("easy", seed)] * players, Random(seed)).moves()
        for move in moves[:-1]:
            game.play(move)
        if game.actor == 0:
            game.play(moves[-1])
            if game.view()["winners"] == [winner]:
                return moves
    raise AssertionError("no such game")


def nearly_over(db, seats, winner=0, **settings):
    """The table's id, and the first seat's move that ends it."""
    *moves, last = whole_game(winner, len(seats))
    edition = tarsas.games.find_game("burger").shipped_edition("house")
    return seed_table(db, "burger", seats, None, moves, edition=edition, **settings), last


def finished(server, device, seats, winner=0, **settings):
    table_id, last = nearly_over(server.db, seats, winner, **settings)
    with Line(server, table_id, device) as line:
        line.do("move", value=last)
    return table_id


def results_of(db, seat):
    with closing(Database(str(db))) as database:
        return Results(database).of_player(seat.player)


class Browser(httpx.Client):
    """One device, with no script."""

    def __init__(self, server, device=None):
        self.device = device or new_device()
        super().__init__(
            base_url=server.url, trust_env=False, verify=False, follow_redirects=True, timeout=30
        )
        self.headers["Cookie"] = f"{COOKIE}={self.device}"
        self.cookies.set(COOKIE, self.device, "127.0.0.1")

    def words(self, path):
        return words(self.get(path))


def words(answer):
    return " ".join(re.sub(r"<[^>]*>", " ", answer.text).split())
