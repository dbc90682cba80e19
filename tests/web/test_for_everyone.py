"""Keyboard, screen reader, touch, themes and a thin line."""

import itertools
import json
import math
import zlib

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from websockets.sync.client import connect

from tarsas.art.palette import COLOURS
from tarsas.table.state import DEFAULT_ORDERS
from tests.support.decisions import CROWDED, DECISIONS, LATE
from tests.support.seeding import bot, person, seed_table, stored_moves

SEATS = [person("Anna", orders=DEFAULT_ORDERS), bot("Robi"), bot("Csipi", "easy"), bot("Zümi")]
PHONES = [{"width": 390, "height": 720}, {"width": 360, "height": 640}]
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
MOMENTS = {decision.name: decision for decision in DECISIONS + CROWDED}
GAMES = pytest.mark.parametrize("game", ["burger", "goals"])


def open_moment(screen, name):
    moment = MOMENTS[name]
    seats = [person(player, orders='{"empty_choices": "ask"}') for player in moment.players]
    return screen.open(seed_table(screen.server.db, moment.game, seats, moment.position, moment.moves))


def phone(viewport):
    return {"viewport": viewport, "has_touch": True, "is_mobile": True}


@GAMES
def test_a_game_is_played_to_its_end_by_keyboard_and_every_move_is_announced_once(game, screen, server):
    page = screen.open(seed_table(server.db, game, SEATS, LATE[game])).page
    before = len(screen.log())
    page.evaluate(
        """window.announced = [];
        new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(
            (line) => line.nodeName === "LI" && announced.push(line.textContent)
        ))).observe(document.querySelector('#log[aria-live="polite"]'), {childList: true})"""
    )

    def tab_to(control):
        wanted = control.element_handle()
        for _ in range(200):
            if wanted.evaluate("(wanted) => wanted === document.activeElement"):
                page.keyboard.press("Enter")
                return
            back = wanted.evaluate("(it) => it.compareDocumentPosition(document.activeElement) === 4")
            page.keyboard.press("Shift+Tab" if back else "Tab")
        pytest.fail("Tab never reaches the control")

    screen.play(use=tab_to)
    expect(page.locator("#announcer")).to_contain_text("Anna")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    announced = page.evaluate("announced")
    page.goto(f"{page.url}/log")
    assert announced == page.locator(".log li").all_text_contents()[before:]


@pytest.mark.parametrize(
    ("moment", "lines"),
    [
        (
            "serve",
            [
                "Anna stands on D4, has taken 0\xa0Ft, and holds 2 × bun, a coffee, and an ice cream.",
                "E10: Coffee",
            ],
        ),
        ("step", ["Anna has the ball: C1. Lines lead to B1 (solid)", "Cash: $42,000"]),
    ],
)
def test_the_board_has_a_text_form(moment, lines, screen):
    page = open_moment(screen, moment).page
    page.get_by_role("button", name="The board in words").press("Enter")
    for line in lines:
        expect(page.locator("#text-form")).to_contain_text(line)


@pytest.mark.parametrize(
    "viewport", [pytest.param(PHONES[0], marks=pytest.mark.full), PHONES[1]], ids=["390", "360"]
)
@GAMES
@pytest.mark.full
def test_a_game_is_played_to_its_end_by_touch(game, viewport, screens, server):
    screen = screens(server, **phone(viewport))
    page = screen.open(seed_table(server.db, game, SEATS, LATE[game])).page

    def tap(control):
        # Two quick taps on one place would be taken for a double tap.
        page.locator("#progress").tap()
        control.tap()
        if screen.settle().page.locator("#preview").is_visible():
            page.get_by_role("button", name="Confirm", exact=True).tap()

    assert screen.play(use=tap) > 0
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]


@pytest.mark.full
def test_on_a_small_phone_buttons_are_a_fingertip_wide_and_nothing_scrolls_sideways(screens, server):
    screen = screens(server, **phone(PHONES[1]))
    for name in MOMENTS:
        small = open_moment(screen, name).page.eval_on_selector_all(
            "button:visible:not(.for-readers), .near-miss, a:visible, select:visible, input:visible",
            """(all) => all.filter((one) => {
                const {width, height} = one.getBoundingClientRect();
                return Math.min(width, height) < 43.5;
            }).map((one) => one.outerHTML.slice(0, 90))""",
        )
        assert (name, small) == (name, [])
        assert (name, screen.page.evaluate("document.documentElement.scrollWidth")) == (name, 360)


def test_a_near_miss_picks_the_nearest_legal_field_to_be_confirmed(screens, server):
    screen = open_moment(screens(server, **phone(PHONES[0])), "call")
    screen.page.evaluate("document.documentElement.dataset.confirm = 'false'")
    box = screen.page.get_by_role("button", name="Move to C6").bounding_box()
    screen.page.touchscreen.tap(box["x"] + box["width"] + 3, box["y"] + box["height"] / 2)
    expect(screen.page.locator("#preview")).to_contain_text("Anna moves to C6?")
    assert stored_moves(server.db, screen.table_id) == ["roll 1"]


@pytest.mark.parametrize("moment", CROWDED, ids=lambda moment: moment.name)
@pytest.mark.full
def test_on_a_laptop_even_a_crowded_table_fits_without_scrolling(moment, screen):
    page = open_moment(screen, moment.name).page
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        1280,
        800,
    ]
    assert page.locator(".stage").bounding_box()["height"] > 500


def test_a_tap_explains_a_number(screens, server):
    screen = open_moment(screens(server, **phone(PHONES[0])), "entry")
    screen.page.locator("#strip").tap()
    screen.page.locator("#club-0 .stats span").first.tap()
    expect(screen.page.locator(".tip")).to_contain_text("Attack: added to the dice on the attacking spots.")


def test_one_who_rolls_for_themselves_is_asked_before_their_dice_are_shown(screen, server):
    position = {"guests": {"K4": "g35"}, "players": [{"at": "D4"}, {"at": "C7"}]}
    page = screen.open(seed_table(server.db, "burger", ["Anna", "Béla"], position, ["roll 1"])).page
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("I roll myself").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Move to D3").click()
    expect(page.locator("#roll")).to_be_visible()
    assert screen.log()[-1] == "Anna moves to D3."
    page.locator("#roll").click()
    expect(page.locator("#log")).to_contain_text("Béla rolls a")


def violations(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    return [(fault["id"], [node["html"][:120] for node in fault["nodes"]][:3]) for fault in found]


@pytest.mark.parametrize(
    "look",
    [
        {"color_scheme": "light"},
        pytest.param({"color_scheme": "dark"}, marks=pytest.mark.full),
        pytest.param(phone(PHONES[1]), marks=pytest.mark.full),
    ],
    ids=["light", "dark", "phone"],
)
def test_axe_finds_no_violation_on_any_screen(look, screens, server, full):
    screen = screens(server, reduced_motion="reduce", **look)
    page = screen.page
    for name in MOMENTS if full else ["trade", "serve", "purchase", "reroll", "six-clubs"]:
        assert (name, violations(open_moment(screen, name).page)) == (name, [])
    for dialog in ("menu", "people-dialog", "orders-dialog"):
        page.evaluate("(id) => document.getElementById(id).showModal()", dialog)
        assert (dialog, violations(page)) == (dialog, [])
        page.keyboard.press("Escape")
    screen.menu("End the game early", sure=True)
    page.wait_for_selector(".result")
    assert violations(page) == []
    for path in (f"/tables/{screen.table_id}/log", "/", "/nowhere", "/new/goals"):
        page.goto(server.url + path)
        assert (path, violations(page)) == (path, [])
    page.fill("[name=name-0]", "Anna")
    page.select_option("[name=kind-1]", "open")
    page.get_by_role("button", name="Start the game").click()
    assert violations(screen.settle().page) == []


def test_the_theme_follows_the_browser_until_one_is_picked(screens, server):
    page = screens(server, color_scheme="dark").page
    page.goto(server.url)
    expect(page.locator("body")).to_have_css("color", "rgb(255, 248, 236)")
    page.get_by_label("Theme").select_option("light")
    page.reload()
    expect(page.locator("body")).to_have_css("color", "rgb(43, 33, 64)")


@GAMES
@pytest.mark.full
def test_a_first_load_is_under_300_kb_and_a_moves_update_under_10_kb(game, screens, server):
    screen = screens(server)
    page, loaded, updates = screen.page, [], []
    page.on("requestfinished", loaded.append)
    page.on("websocket", lambda socket: socket.on("framereceived", updates.append))
    screen.open(seed_table(server.db, game, SEATS, LATE[game])).page.evaluate("document.fonts.ready")
    assert any(request.url.endswith(".woff") for request in loaded)
    assert 50_000 < sum(request.sizes()["responseBodySize"] for request in loaded) < 300_000
    screen.play()
    # The socket compresses with a window of 4 KiB. A shoot-out's dice come as one message of many moves.
    with connect(f"ws://127.0.0.1:{server.port}/tables/{screen.table_id}/live", proxy=None) as socket:
        assert "permessage-deflate" in socket.response.headers["Sec-WebSocket-Extensions"]
    version = json.loads(updates[0])["version"]
    for update in updates[1:]:
        before, version = version, json.loads(update).get("version", version)
        assert len(zlib.compress(update.encode(), wbits=-12)) < 10_000 * max(1, (version - before) // 10)


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ_OVER_WHITE = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


def as_seen(colour, eye):
    """In CIELAB, where a distance of about 2 can just be told."""

    def times(matrix, vector):
        return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]

    shares = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    x, y, z = (max(t, 0.009) ** (1 / 3) for t in times(TO_XYZ_OVER_WHITE, times(eye, linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eye", EYES)
def test_the_players_colours_stay_apart_under_colour_blindness_and_each_has_its_own_shape(eye):
    for one, other in itertools.combinations(COLOURS.values(), 2):
        assert math.dist(as_seen(one.fill, EYES[eye]), as_seen(other.fill, EYES[eye])) > 15, (
            one.title,
            other.title,
        )
        assert one.shape != other.shape


@pytest.mark.full
def test_nothing_moves_for_one_who_asks_for_reduced_motion(screens, server):
    running = "document.getAnimations().filter((one) => one.playState === 'running').length"
    for motion, moves in (("no-preference", True), ("reduce", False)):
        screen = open_moment(screens(server, speed="normal", reduced_motion=motion), "call")
        screen.press("Move to C6")
        assert (screen.page.evaluate(running) > 0) == moves
