"""Real pages through crashes, slow lines and races: at most one move is played, and all end up alike."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tarsas.table.table import RECENT_EVENTS
from tests.support.api import ApiTable
from tests.support.line import Line
from tests.support.load import Load
from tests.support.relay import Relay
from tests.support.seeding import DEVICE, person, seed_table, stored, stored_moves
from tests.support.server import wait_until

BELA = "the-device-token-of-bela-0000000"
# Either player may stay out of the auction, so a second "skip" from the same screen would be legal too.
AUCTION = {"round": 2}


def lines(screen, selector):
    return screen.page.locator(f"{selector} li").all_text_contents()


def check_alike(screens, server, watchers, device=DEVICE):
    """Each page comes to show what a fresh one does, with no line of the log lost or doubled."""
    table_id = watchers[0].table_id
    fresh = screens(server, device).open(table_id)
    picture, version = fresh.picture(), fresh.version
    fresh.page.goto(f"{server.url}/tables/{table_id}/log")
    whole = lines(fresh, ".log")
    for screen in watchers:
        expect(screen.page.locator("#table")).to_have_attribute("data-version", str(version))
        # Sums count up to their new value.
        wait_until(lambda screen=screen: screen.settle().picture() == picture, "the same picture")
        shown = lines(screen, "#log")
        assert shown and shown == whole[-len(shown) :]


def decisions(server, table_id):
    return [entry.move for entry in stored(server.db, table_id).entries if entry.maker == "person"]


def stay_out(screen):
    screen.page.locator("#bar").get_by_role("button", name="Stay out").dispatch_event("click")


def go_offline(screen, relay):
    relay.cut()
    expect(screen.page.locator("#offline")).to_be_visible()


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def table(server):
    return ApiTable(server, seed_table(server.db, "goals", ["Anna", "Béla", "Cili"], AUCTION), [DEVICE] * 3)


@pytest.mark.full
def test_kill_9_at_random_moments_loses_nothing_and_pages_catch_up(screens, own_server, full):
    rng, load = random.Random(9), Load(own_server)
    watchers = [screens(own_server, None).open(player.table.id) for player in load.players[:2]]
    with load:
        for _ in range(22 if full else 3):
            load.wait_for_moves(rng.randint(5, 25))
            # Not a wait: it moves the kill away from the moment of an answer.
            time.sleep(rng.random() / 20)
            own_server.restart()
        load.wait_for_moves(5)
    for screen in watchers:
        check_alike(screens, own_server, [screen], None)
    assert "Traceback" not in own_server.output()


@pytest.mark.full
def test_a_page_that_missed_more_than_memory_keeps_gets_every_line(screens, server, relay):
    table = ApiTable.create(server)
    screen = screens(relay, None).open(table.id)
    told = int(screen.page.get_attribute("#table", "data-told"))
    go_offline(screen, relay)
    rng = random.Random(1)
    for _ in range(RECENT_EVENTS * 2 // 3):
        table.play(rng)
    relay.mend()
    check_alike(screens, server, [screen], None)
    assert int(screen.page.get_attribute("#table", "data-told")) > told + RECENT_EVENTS


@pytest.mark.full
def test_a_double_tap_on_a_slow_line_plays_one_move(screens, server, relay, table):
    screen = screens(relay).open(table.id)
    relay.hold()
    stay_out(screen)
    stay_out(screen)
    wait_until(lambda: relay.has_held, "the move to be on its way")
    relay.mend()
    screen.settle()
    check_alike(screens, server, [screen])
    assert decisions(server, table.id) == ["skip"]


def test_a_doubled_message_plays_one_move(server, table):
    with Line(server, table.id) as line:
        for _ in range(2):
            line.send("move", value="skip")
        assert ["refused" in line.answer() for _ in range(2)] == [False, True]
    assert decisions(server, table.id) == ["skip"]


def test_a_move_from_a_second_tab_is_not_played_in_a_later_position(screens, server, relay, table):
    slow, quick = screens(relay).open(table.id), screens(server).open(table.id)
    relay.hold()
    stay_out(slow)
    wait_until(lambda: relay.has_held, "the move to be on its way")
    quick.press("Stay out")
    relay.mend()
    slow.expect_toast("it was not played")
    check_alike(screens, server, [slow, quick])
    assert decisions(server, table.id) == ["skip"]


def test_two_players_at_once_play_one_move(server):
    for _ in range(5):
        table_id = seed_table(server.db, "goals", ["Anna", person("Béla", BELA)], AUCTION)
        with Line(server, table_id) as anna, Line(server, table_id, BELA) as bela:
            with ThreadPoolExecutor(2) as threads:
                answers = list(threads.map(lambda line: line.ask("move", value="skip"), (anna, bela)))
            assert ["refused" in answer for answer in answers] == [False, True]
            assert stored_moves(server.db, table_id) == ["skip"]
            bela.reach(1)


def test_a_move_made_while_offline_is_never_sent(screens, server, relay, table):
    screen = screens(relay).open(table.id)
    go_offline(screen, relay)
    stay_out(screen)
    screen.expect_toast("nothing was sent")
    assert table.send(0, "enter", 0).status_code == 200
    relay.mend()
    check_alike(screens, server, [screen])
    assert decisions(server, table.id) == ["enter"]
