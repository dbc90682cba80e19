"""The tutorials, played in a real browser."""

import sqlite3
from contextlib import closing

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tarsas.games import all_games, find_game
from tests.support.layout import PHONES, layout_faults

SIZES = {"laptop": (1280, 800)} | PHONES
# The arrow's control, or else the coach's own button.
TO_CLICK = "#table:has(.wanted) .wanted, #table:not(:has(.wanted)) #coach .main"
# Of the controls that will do, one that is wholly in the window with nothing over its middle.
IN_SIGHT = """(all) => all.findIndex((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && part.contains(over);
})"""


def lessons_of(game):
    spec = find_game(game)
    return [lesson.on(spec.default_edition) for lesson in spec.lessons()]


def begin(screen, path):
    screen.page.goto(f"{screen.server.url}/learn/{path}")
    return screen.settle().page


def tip_shown(page):
    return int(page.get_attribute("#coach", "data-tip"))


def follow_the_coach(screen):
    controls = screen.page.locator(TO_CLICK)
    place = controls.evaluate_all(IN_SIGHT)
    assert place >= 0, screen.page.inner_text("#coach")
    controls.nth(place).click()
    screen.settle()


def play_through(screen, lesson, look=lambda tip: None):
    page = screen.page
    for number, tip in enumerate(lesson.tips):
        assert tip_shown(page) == number
        assert page.locator("#coach-says").evaluate_all(IN_SIGHT) == 0, tip.text
        assert bool(page.locator(".talked-about").count()) == bool(tip.about), tip.text
        assert layout_faults(page.evaluate) == [], tip.text
        look(number)
        for _ in range(len(tip.drafts) + (tip is not lesson.tips[-1])):
            follow_the_coach(screen)


def tables_stored(server):
    with closing(sqlite3.connect(server.db)) as database:
        return database.execute("select count(*) from tables").fetchone()[0]


@pytest.mark.parametrize(
    "size",
    [
        "laptop",
        pytest.param("sideways", marks=pytest.mark.full),
        pytest.param("small", marks=pytest.mark.full),
    ],
)
@pytest.mark.parametrize("game", all_games())
@pytest.mark.full
def test_a_whole_tutorial_is_played_by_clicking_and_leads_to_a_game(game, size, screens, server):
    width, height = SIZES[size]
    screen = screens(server, viewport={"width": width, "height": height}, has_touch=size != "laptop")
    page, lessons, before = screen.page, lessons_of(game), tables_stored(server)
    page.goto(f"{server.url}/learn/{game}")
    page.get_by_role("link", name=lessons[0].title).click()
    for number, lesson in enumerate(lessons, 1):
        page.wait_for_url(f"**/learn/{game}/{number}")
        play_through(screen.settle(), lesson)
        if number < len(lessons):
            page.get_by_role("link", name="Next lesson").click()
    assert tables_stored(server) == before
    page.get_by_role("button", name="Play against bots").click()
    screen.give_a_name()
    page.wait_for_url("**/tables/*")


def test_a_finished_lesson_is_ticked_and_the_next_stands_out(screen, server):
    page = begin(screen, "burger/1")
    play_through(screen, lessons_of("burger")[0])
    begin(screen, "burger/2")
    page.get_by_role("link", name="Lessons").click()
    expect(page.get_by_role("link", name="Done")).to_contain_text(["Your first burger"])
    expect(page.locator(".done")).to_have_count(1)
    expect(page.locator(".course li .main")).to_contain_text("Clever steps")


@pytest.mark.parametrize(
    ("control", "answer", "friendly"),
    [
        ('.go[data-move="move B2"]', "try the one with the arrow", True),
        ('[data-move="move E10"]', "E10", False),
    ],
    ids=["unwanted", "illegal"],
)
def test_another_move_is_answered_and_changes_nothing(control, answer, friendly, screen):
    page = begin(screen, "burger/1?tip=1")
    before = screen.picture()
    page.click(control)
    screen.expect_toast(answer)
    assert page.locator("#toast.friendly").count() == friendly
    assert (screen.picture(), tip_shown(page)) == (before, 1)
    follow_the_coach(screen)
    assert tip_shown(page) == 2


@pytest.mark.full
def test_the_coach_waits_for_playback(screens, server):
    screen = screens(server, speed="slow")
    page = begin(screen, "burger/1?tip=1")
    page.click(".wanted")
    expect(page.locator("#log")).to_contain_text("Zümi rolls a 2")
    assert (tip_shown(page), page.locator(".wanted").count()) == (1, 0)
    expect(page.locator('#coach-says[aria-live="polite"]')).to_contain_text("The bun is ticked")
    expect(page.locator("#log li").last).to_have_text("Chef rolls a 2.")


@pytest.mark.full
def test_a_lesson_survives_a_restart_and_a_reload(screens, own_server):
    screen = screens(own_server)
    page = begin(screen, "goals/4")
    for _ in range(3):
        follow_the_coach(screen)
    before = screen.picture(), screen.log()
    own_server.kill()
    expect(page.locator("#offline")).to_be_visible()
    own_server.start()
    assert (screen.settle().picture(), screen.log()) == before
    follow_the_coach(screen)
    page.reload()
    follow_the_coach(screen.settle())
    assert tip_shown(page) == 5


@pytest.mark.parametrize("path", ["burger/4", "goals/5"])
@pytest.mark.full
def test_the_keyboard_is_led_from_control_to_control(path, screen):
    page = begin(screen, path)
    page.focus("#coach-button")
    for _ in range(12):
        if page.locator("#coach:not(:has(#coach-button))").count():
            break
        page.keyboard.press("Enter")
        screen.settle()
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()


def test_a_lessons_board_has_a_text_form(screen):
    page = begin(screen, "burger/3")
    page.get_by_role("button", name="The board in words").press("Enter")
    expect(page.locator("#text-form")).to_contain_text("D6")


@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.full)])
def test_axe_finds_nothing(theme, screens, server):
    page = screens(server, color_scheme=theme).page
    for path, part in (("burger", "main"), ("burger/1?tip=1", "#coach"), ("goals/9?tip=2", "#coach")):
        page.goto(f"{server.url}/learn/{path}")
        found = Axe().run(page, context=part)
        assert not found.violations_count, found.generate_report()


@pytest.mark.parametrize(
    ("path", "status"),
    [("chess", 404), ("chess/1", 404), ("burger/0", 404), ("burger/6", 404), ("burger/1?tip=-1", 200)],
)
def test_a_wrong_address_is_no_fault(path, status, server):
    assert httpx.get(f"{server.url}/learn/{path}").status_code == status


def test_the_rules_lead_back_to_the_tip_that_was_left(screen):
    page = begin(screen, "burger/1?tip=1")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Rules and cards").click()
    page.locator('[data-back][href$="tip=1"]', has_text="Back to the lesson").click()
    assert tip_shown(screen.settle().page) == 1


def test_i_roll_myself_leaves_a_lesson_alone(screen):
    screen.page.add_init_script("localStorage['tarsas.roll'] = 'true'")
    begin(screen, "burger/1")
    play_through(screen, lessons_of("burger")[0])
    expect(screen.page.locator("#roll, [data-setting=roll]")).to_have_count(0)
