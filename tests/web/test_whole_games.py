"""People and bots at one table, clicking to the end through a crash of the server."""

import json

import pytest
from playwright.sync_api import expect

import tarsas
from tests.support.decisions import LATE
from tests.support.seeding import stored

SEATS = [("person", "Anna"), ("medium", "Robi"), ("person", "Béla"), ("easy", "Csipi")]


def set_up(screen, game, position):
    page = screen.page
    page.goto(f"{screen.server.url}/new/{game}")
    for seat, (kind, name) in enumerate(SEATS):
        page.select_option(f"[name=kind-{seat}]", kind)
        page.fill(f"[name=name-{seat}]", name)
    if position:
        page.get_by_text("Start from a position").click()
        page.fill("[name=position]", json.dumps(position))
    page.get_by_role("button", name="Start the game").click()


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.full)], ids=["late", "whole"])
@pytest.mark.parametrize("game", ["burger", "goals"])
def test_a_game_is_played_to_its_end_through_a_restart(game, whole, screens, own_server):
    screen = screens(own_server)
    page = screen.page
    set_up(screen, game, None if whole else LATE[game])
    assert screen.play(decisions=40 if whole else 2) > 0
    table, before = screen.table_id, (screen.version, screen.picture(), screen.log())

    own_server.kill()
    expect(page.locator("#offline")).to_be_visible()
    own_server.start()
    assert (screen.settle().version, screen.picture(), screen.log()) == before
    assert screen.play(seed=2) > 0

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    record = json.loads(download.value.path().read_text("utf-8"))
    replayed = tarsas.new_game(
        game, record["players"], record["edition"]["name"], record["options"], record.get("position")
    )
    for move in record["moves"]:
        replayed.play(move)
    assert replayed.actor is None
    for seat in replayed.view(None)["winners"]:
        expect(page.locator(".result h2")).to_contain_text(SEATS[seat][1])
    assert {entry.maker for entry in stored(own_server.db, table).entries} >= {"person", "bot", "chance"}

    page.get_by_role("button", name="Play again").click()
    page.wait_for_url(lambda url: table not in url)
    again = stored(own_server.db, screen.table_id).table
    assert [(seat.bot or "person", seat.name) for seat in again.seats] == [*SEATS[1:], SEATS[0]]
    assert "Traceback" not in own_server.output()
