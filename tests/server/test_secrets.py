"""Nothing sent to a rival or a spectator holds a secret mission or a token."""

import random
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tarsas.games import find_game
from tarsas.table.tokens import hashed
from tests.support.api import ApiTable, request
from tests.support.command import TARSAS
from tests.support.decisions import MARKET
from tests.support.line import Line, cookie, text_of
from tests.support.seeding import DEVICE, person, seed_table, stored
from tests.support.server import Server

BELA = "the-device-token-of-bela-0000000"
STRANGER = "the-device-token-of-a-stranger-0"
APART = ["Anna", person("Béla", BELA)]
# Béla's mission, as moves and views name it and as pages do.
TYCOON = re.compile("tycoon", re.IGNORECASE)
ADDRESSES = [
    "/tables/{}",
    "/tables/{}?screen=big",
    "/tables/{}/log",
    "/tables/{}/record",
    "/api/tables/{}/record",
]


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A server that gives personal links."""
    with Server(tmp_path_factory.mktemp("public") / "games.db", "--url", "https://games.test") as running:
        yield running
        assert "Traceback" not in running.output()


def all_pages(server, table_id, device, token=None):
    answers = [request(server, "GET", path.format(table_id), headers=cookie(device)) for path in ADDRESSES]
    answers += [request(server, "GET", "/", headers=cookie(device))]
    answers += [request(server, "GET", f"/api/tables/{table_id}", token)]
    return [f"{answer.headers.raw}{answer.text}" for answer in answers]


def drawn(mission):
    return ["mission arena", f"mission {mission}", *(f"star {star}" for star in MARKET)]


def test_a_mission_reaches_its_owner_and_nobody_else(server):
    table_id = seed_table(server.db, "goals", APART, moves=drawn("tycoon"))
    table, rng = ApiTable(server, table_id, [DEVICE, BELA]), random.Random(3)
    with ExitStack() as stack:
        anna, bela, *watchers = (
            stack.enter_context(Line(server, table_id, device, query))
            for device, query in [
                (DEVICE, "told=0"),
                (BELA, "told=0"),
                (STRANGER, "told=0"),
                (BELA, "screen=big"),
            ]
        )
        sent = []
        # Too few decisions to win the matches that lead to the field that shows it.
        for turn in range(40):
            seat, move, version = table.next_move(rng)
            for line in (anna, *watchers):
                for tried in ("mission arena", "undo", "move nowhere"):
                    assert line.ask("move", value=tried, version=version)["refused"]
            sent.append(table.send(0, "nonsense", version).text)
            player = (anna, bela)[seat]
            if "preview" in player.do("preview", value=move, version=version):
                player.do("move", value=move, version=version)
            if turn % 10 == 5:
                player.do("undo")
                if proposal := stored(server.db, table_id).table.proposal:
                    (bela, anna)[seat].do("agree", value=str(proposal.number))
        sent += all_pages(server, table_id, DEVICE, DEVICE) + all_pages(server, table_id, STRANGER)
        watchers.append(stack.enter_context(Line(server, table_id, DEVICE, "told=0")))
        sent += [text_of(line.messages) for line in (anna, *watchers)]
    assert "takes back a decision" in text_of(anna.messages)
    assert not [text for text in (*sent, server.output()) if TYCOON.search(text)]
    assert TYCOON.search(text_of(bela.messages))
    assert sum(bool(TYCOON.search(page)) for page in all_pages(server, table_id, BELA, BELA)) == 3


def test_what_a_rival_is_sent_is_the_same_whichever_mission_the_other_has(server):
    """So it is not given away indirectly either, as by a mark for a condition that is met."""
    assert {"tycoon", "thrifty"} <= set(find_game("goals").shipped_edition("reference").missions)

    def seen(mission):
        clubs = [{"mission": "arena", "stars": ["gk3", "fw5", "df4"]}, {"mission": mission, "cash": 90_000}]
        table_id = seed_table(server.db, "goals", APART, {"round": 2, "players": clubs})
        with Line(server, table_id, DEVICE, "told=0") as anna:
            table = ApiTable(server, table_id, [DEVICE, BELA])
            for seat, move in ((0, "skip"), (1, "skip"), (0, "go 5"), (0, "train speed")):
                if seat == 1 or "preview" in anna.do("preview", value=move):
                    anna.reach(table.send(seat, move, anna.version).json()["version"])
            anna.do("undo")
            pages = [
                request(server, "GET", path.format(table_id), headers=cookie(DEVICE)) for path in ADDRESSES
            ]
            told = text_of([anna.messages, [page.text for page in pages], table.state(0), table.state()])
        return told.replace(table_id, "ID").split("\\n")

    assert seen("tycoon") == seen("thrifty")


def test_no_token_or_hash_reaches_another_visitor_the_output_or_the_database(public):
    table_id = seed_table(public.db, "goals", APART, moves=drawn("tycoon"))
    tablet = "the-device-token-of-a-tablet-000"
    made = ApiTable.create(public)
    made.play()
    with (
        Line(public, table_id) as anna,
        Line(public, table_id, BELA) as bela,
        Line(public, table_id, STRANGER) as stranger,
        Line(public, table_id, tablet) as new_device,
    ):
        colour = stored(public.db, table_id).table.seats[1].colour
        assert "host" in stranger.ask("link", seat=colour)["refused"]
        link = re.search(
            r"https://games.test/tables/[\w-]+#seat=([\w-]{32})", text_of(bela.do("link", seat=colour))
        )
        new_device.do("claim", value=link[1])
        new_device.do("chat", value="Itt vagyok")
        for line in (anna, stranger):
            line.wait_for(lambda message: "Itt vagyok" in text_of(message))
    sent = [text_of(anna.messages), text_of(stranger.messages), public.output()]
    for device in (DEVICE, STRANGER):
        sent += all_pages(public, table_id, device) + all_pages(public, made.id, device)
    tokens = [BELA, tablet, link[1], *made.tokens]
    secrets = [*tokens, *(hashed(token)[:12] for token in tokens)]
    assert not [secret for secret in secrets for text in sent if secret in text]
    assert table_id not in public.output()
    with closing(sqlite3.connect(public.db)) as connection:
        dump = "\n".join(connection.iterdump())
    assert not [token for token in tokens if token in dump]
    assert all(hashed(token) in dump for token in (tablet, *made.tokens))


def test_the_dice_of_a_server_that_no_test_has_seeded_cannot_be_foreseen(tmp_path):
    """Two first deals of Kocka Burger are alike less than once in 10¹⁸."""
    with Server(tmp_path / "games.db", command=TARSAS) as server:
        first, second = (ApiTable.create(server).state()["view"]["guests"] for _ in range(2))
    assert first != second
