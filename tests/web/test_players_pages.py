"""Players, the ladder and games over a week, as a phone shows them."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.careers import Browser, finished, nearly_over, new_device
from tests.support.line import Line
from tests.support.push import PushService
from tests.support.seeding import bot, person, player, seed_table, stored
from tests.support.server import Server, wait_until
from tests.web.test_for_everyone import PHONES, WCAG, phone
from tests.web.test_together import button

CLUBS = {"round": 2, "players": [{}, {}]}


@pytest.fixture
def device():
    return new_device()


@pytest.fixture
def screen(screens, server, device):
    return screens(server, device, **phone(PHONES[1]))


def test_a_first_game_asks_for_a_name_and_the_home_page_then_opens_with_it(screen, server):
    page = screen.page
    page.goto(f"{server.url}/ladder/burger")
    button(screen, "Challenge: Panni").tap()
    page.get_by_label("Your name").fill("Zsófi")
    page.get_by_label("Green triangle").check()
    page.get_by_label("Face 4", exact=True).check()
    button(screen, "Start the game").tap()
    screen.wait_for_my_move()
    assert {(it.name, it.colour) for it in stored(server.db, screen.table_id).table.seats} == {
        ("Zsófi", "green"),
        ("Panni", "red"),
    }
    page.goto(server.url)
    expect(page.get_by_text("Your move")).to_be_in_viewport()
    expect(page.get_by_text("Next opponent: Panni")).to_be_in_viewport()


def test_the_set_up_and_the_lobby_seat_a_player_with_one_tap(screen, server, device):
    anna, bela, cili = (player(server.db, name, device).player for name in ("Anna", "Béla", "Cili"))
    page = screen.page
    page.goto(f"{server.url}/new/burger")
    button(screen, "Béla").tap()
    page.select_option("[name=kind-2]", "open")
    page.select_option("[name=kind-3]", "thief")
    button(screen, "Start the game").tap()
    screen.settle()
    expect(page.locator("#standing-by button")).to_have_text(["Cili"])
    button(screen, "Sit down: Cili").tap()
    expect(page.locator("#lobby")).to_contain_text(re.compile("Cili.*Szarka Sári.*the thief", re.S))
    assert [it.player for it in stored(server.db, screen.table_id).table.seats] == [anna, bela, cili, None]


def test_a_hint_asks_first_and_a_win_then_opens_the_next_opponent(screen, server, device):
    table_id, last = nearly_over(server.db, [player(server.db, "Anna", device), bot("Panni", "trainee")])
    page = screen.open(table_id).page
    button(screen, "Play on").tap()
    for answer, unrated in (("Cancel", ()), ("Go ahead", ("hint",))):
        page.locator("#hint").click()
        expect(page.locator("#sure")).to_contain_text("With a hint, this game will not be rated.")
        page.locator("#sure").get_by_role("button", name=answer).click()
        expect(page.locator("#advice")).to_have_count(len(unrated))
        assert stored(server.db, table_id).table.settings.unrated == unrated
    with Line(server, table_id, device) as line:
        line.do("move", value=last)
    expect(page.locator("#gains")).to_contain_text("Unrated: a hint was taken.")
    button(screen, "Next opponent: Csengő Csabi").tap()
    expect(page.locator("#standings")).to_contain_text("Csengő")


def test_a_link_brings_the_player_with_one_tap_and_leaves_no_code_in_the_address(screens, server, device):
    player(server.db, "Anna", device)
    with Server(server.db, "--url", "http://games.test") as shared:
        tablet, other = screens(shared, device), screens(shared, None)
        tablet.page.goto(f"{shared.url}/me/devices")
        button(tablet, "Show the link").click()
        other.page.goto(tablet.page.inner_text(".link-box code").replace("http://games.test", shared.url))
        expect(other.page).to_have_url(f"{shared.url}/me/code")
        button(other, "Bring the player here").click()
        expect(other.page.get_by_role("link", name="The page of Anna")).to_be_visible()


def test_ticks_that_the_browser_kept_move_to_the_player(screen, screens, server, device):
    player(server.db, "Anna", device)
    screen.page.goto(f"{server.url}/rules/goals")
    screen.page.evaluate("localStorage['tarsas.lesson.goals/2'] = 'done'")
    screen.page.goto(f"{server.url}/learn/goals")
    expect(screen.page.locator(".course .done")).to_have_count(1)
    assert screen.page.evaluate("Object.keys(localStorage)") == ["tarsas.speed"]
    (elsewhere := screens(server, device).page).goto(f"{server.url}/learn/goals")
    expect(elsewhere.locator(".course .done")).to_have_count(1)


def test_one_who_comes_back_first_sees_what_happened_and_only_once(screen, server, device):
    seats = [player(server.db, "Anna", device), "Béla"]
    table_id = seed_table(server.db, "goals", seats, CLUBS, ["skip", "enter"], move_seconds=24 * 3600)
    page = screen.open(table_id).page
    expect(page.locator("#meanwhile")).to_contain_text("Béla")
    button(screen, "Play on").tap()
    expect(page.locator("#clock")).to_have_text("24 hr")
    screen.open(table_id)
    page.wait_for_load_state("networkidle")
    expect(page.locator("#meanwhile")).to_be_hidden()


def test_a_game_that_has_just_begun_has_nothing_to_catch_up_on(server, device):
    table_id = seed_table(server.db, "goals", [player(server.db, "Anna", device), "Béla"], move_seconds=3600)
    assert Browser(server, device).get(f"/tables/{table_id}/meanwhile").text == ""


def test_an_open_page_is_reminded_and_then_told_that_a_bot_has_moved(screen, server, device):
    page = screen.open(
        seed_table(server.db, "goals", [person("Anna", device), "Béla"], CLUBS, move_seconds=16)
    ).page
    screen.expect_toast("Then a bot makes your move")
    expect(page.locator("#chat")).to_contain_text("Time is up for Anna")


def test_a_player_resigns_from_the_menu(screen, server, device):
    page = screen.open(
        seed_table(server.db, "goals", [player(server.db, "Anna", device), "Béla"], CLUBS)
    ).page
    screen.menu("Resign", sure=True)
    expect(page.locator("#vote")).to_contain_text("Anna has resigned, and a bot plays on.")


def test_on_plain_http_the_page_says_why_there_are_no_notices(screens, tmp_path):
    with Server(tmp_path / "games.db", "--allow-host", "family.test") as server:
        page = screens(server, None).page
        page.goto(f"http://family.test:{server.port}/me")
        page.get_by_label("Your name").fill("Anna")
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".notices")).to_contain_text("Notices need a secure address (https)")
        expect(page.locator(".notices input")).to_be_disabled()


def test_the_switch_subscribes_and_the_service_worker_shows_what_the_server_sends(screens, tmp_path, device):
    """The browser's own push service is never asked: its subscription is the stand-in's."""
    with PushService() as service, Server(tmp_path / "games.db", "--push-service", service.url) as server:
        anna, page = (
            player(server.db, "Anna", device),
            screens(server, device, permissions=["notifications"]).page,
        )
        page.add_init_script(
            f"PushManager.prototype.subscribe = async () => ({json.dumps(service.subscription('201/a'))})"
        )
        browser, workers = page.context.new_cdp_session(page), []
        browser.on("ServiceWorker.workerRegistrationUpdated", lambda it: workers.extend(it["registrations"]))
        browser.send("ServiceWorker.enable")
        page.goto(f"{server.url}/me")
        assert browser.send("Page.getAppManifest")["errors"] == []
        with page.expect_response(lambda it: it.request.method == "POST"):
            page.get_by_label("Tell me on this device").check()
        table_id = seed_table(server.db, "goals", [anna, "Béla"], CLUBS)
        (notice,) = wait_until(lambda: service.notices(table_id), "the notice")
        message = {
            "origin": server.url,
            "registrationId": workers[0]["registrationId"],
            "data": json.dumps(notice),
        }
        (worker,) = page.context.service_workers
        worker.evaluate(
            "() => { registration.showNotification = async (title, it) => "
            "(self.shown = [title, it.body, it.data]) }"
        )
        browser.send("ServiceWorker.deliverPushMessage", message)
        assert wait_until(lambda: worker.evaluate("self.shown"), "it to show") == [
            "Goals'n'money",
            "Anna, your move",
            f"/tables/{table_id}",
        ]
        opened = worker.evaluate(
            """() => new Promise((resolve) => {
                clients.openWindow = resolve;
                const tap = {notification: {data: shown[2], close() {}}, waitUntil() {}};
                dispatchEvent(Object.assign(new Event("notificationclick"), tap));
            })"""
        )
        assert opened == f"/tables/{table_id}"


@pytest.mark.parametrize(("locale", "theme"), [("en", "light"), ("hu", "dark")])
def test_a_players_pages_fit_a_small_phone_and_pass_axe(screens, server, device, locale, theme):
    anna, long = (player(server.db, name, device) for name in ("Anna", "Kovács-Szabó Zsó"))
    for seats in ([anna, long], [anna, bot("Panni", "trainee")]):
        finished(server, device, seats)
    page = screens(server, device, locale=locale, color_scheme=theme, **phone(PHONES[1])).page
    for path in (
        "/",
        "/me",
        "/me/looks",
        "/me/devices",
        "/me/code",
        "/ladder/burger",
        "/puzzles/goals",
        "/earlier",
    ):
        page.goto(server.url + path)
        assert (path, page.evaluate("document.documentElement.scrollWidth")) == (path, 360)
        assert (path, Axe().run(page, options=WCAG).response["violations"]) == (path, [])
