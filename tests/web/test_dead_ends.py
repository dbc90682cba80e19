"""Whoever leaves, and whatever happens to a table, the others are told and can go on."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.api import request
from tests.support.seeding import bot, seed_table, stored
from tests.support.server import Server
from tests.web.test_together import APART, BELA, CLUBS, button, invite, sit


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("grace") / "games.db", env={"TEST_GRACE": "3"}) as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.mark.full
def test_when_the_host_has_left_a_player_lets_a_bot_play_for_her_and_ends_the_game(screens, impatient):
    table = seed_table(impatient.db, "goals", APART, CLUBS)
    anna, bela = screens(impatient).open(table), screens(impatient, BELA).open(table)
    expect(bela.page.locator("#deletion")).to_be_empty()
    anna.page.close()
    bela.page.locator("#vote").get_by_role("button", name="Let a bot play").click()
    bela.wait_for_my_move()
    bela.menu("End the game early", sure=True)
    expect(bela.page.locator(".result")).to_contain_text("The game was ended early")
    bela.menu("Delete the table", sure=True)
    bela.page.wait_for_url(f"{impatient.url}/")
    assert stored(impatient.db, table) is None


def test_one_who_reads_the_rules_has_not_left(screens, server):
    table = seed_table(server.db, "goals", APART, CLUBS)
    anna, bela = screens(server).open(table), screens(server, BELA).open(table)
    anna.page.goto("about:blank")
    expect(bela.page.locator("#vote")).to_contain_text("Anna is away. After 2 minutes away, any player can")
    anna.page.goto(f"{server.url}/rules/goals?table={table}")
    expect(bela.page.locator("#vote")).not_to_contain_text("away")


@pytest.mark.full
def test_a_guest_starts_the_game_of_a_host_who_has_left_the_lobby(screens, impatient):
    host = invite(screens(impatient), ["open"])
    guest = screens(impatient, BELA).open(host.table_id)
    sit(guest, "Béla")
    host.page.close()
    button(guest, "Start the game").click()
    expect(guest.page.locator("#chat")).to_contain_text("Béla is the host now.")
    expect(guest.page.locator(".player")).to_have_count(3)


def test_the_lobby_shows_the_game_and_tells_those_who_lose_a_seat_or_come_too_late(screens, server):
    host = invite(screens(server), ["open"])
    guest, late = (screens(server, device).open(host.table_id) for device in (BELA, None))
    expect(guest.page.locator(".lobby")).to_contain_text("Classic")
    expect(guest.page.locator(".settings")).to_contain_text("Guests in all")
    sit(guest, "Béla")
    expect(late.page.locator("#lobby")).to_contain_text("Every seat is taken.")
    host.page.locator("#seat-blue").get_by_role("button", name="Open the seat").click()
    guest.expect_toast("The host has opened Béla's seat again.")
    guest.page.get_by_label("Your name").fill("Bél")
    guest.page.get_by_role("link", name="Rules and cards").click()
    guest.page.get_by_role("link", name="Back to the table").click()
    expect(guest.page.get_by_label("Your name")).to_have_value("Bél")
    sit(guest.settle(), "Béla")
    button(host, "Start the game").click()
    expect(late.page.locator("#vote")).to_contain_text("You are only watching.")


@pytest.mark.full
def test_everyone_is_told_when_the_table_is_deleted(screens, server):
    table = seed_table(server.db, "goals", APART, CLUBS)
    anna, bela = screens(server).open(table), screens(server, BELA).open(table)
    anna.menu("Delete the table", sure=True)
    expect(bela.page.get_by_role("dialog")).to_contain_text("The host has deleted this table.")
    anna.page.wait_for_url(f"{server.url}/")


@pytest.mark.full
def test_televisions_and_spectators_follow_to_the_next_game(screens, server):
    table = seed_table(server.db, "goals", ["Anna", bot("Robi")], CLUBS)
    anna, spectator = screens(server).open(table), screens(server, None).open(table)
    television = screens(server).open(f"{table}?screen=big")
    anna.menu("End the game early", sure=True)
    button(anna, "Play again").click()
    anna.page.wait_for_url(lambda url: table not in url)
    spectator.page.wait_for_url(anna.page.url)
    television.page.wait_for_url(f"{anna.page.url}?screen=big")
    expect(spectator.open(table).page.get_by_role("link", name="Watch the next game")).to_be_visible()


@pytest.mark.full
def test_a_record_keeps_colours_and_bots_and_can_be_played_again_by_its_uploader(screen, server):
    table = seed_table(server.db, "burger", ["Anna", bot("Robi", "easy"), "Cili"])
    record = request(server, "GET", f"/tables/{table}/record").json()
    assert record["seats"] == [{"colour": "red"}, {"colour": "blue", "bot": "easy"}, {"colour": "yellow"}]
    record["seats"][0]["colour"] = "green"
    screen.page.goto(f"{server.url}/replay")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    screen.page.set_input_files("#record", file)
    button(screen, "Watch the replay").click()
    screen.page.wait_for_url("**/tables/*/replay")
    screen.open(uploaded := screen.table_id)
    button(screen, "Play again").click()
    screen.page.wait_for_url(lambda url: uploaded not in url)
    screen.wait_for_my_move()
    seats = stored(server.db, screen.table_id).table.seats
    assert [(seat.colour, seat.bot) for seat in seats] == [
        ("blue", "easy"),
        ("yellow", None),
        ("green", None),
    ]
