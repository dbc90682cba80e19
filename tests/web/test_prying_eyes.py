"""A secret reaches only its owner's eyes: at a shared screen, on a television, and after a seat has moved."""

import pytest
from playwright.sync_api import expect

from tests.support.seeding import seed_table
from tests.web.test_together import APART, BELA, PHONE, button, home, personal_link  # noqa: F401

DEALT = ["mission arena", "mission tycoon"]


def test_at_a_shared_screen_a_mission_takes_two_presses_and_its_owner_is_named_between(screens, server):
    screen = screens(server, **PHONE)
    page = screen.open(seed_table(server.db, "goals", ["Anna", "Béla"], None, DEALT)).page
    page.locator("#strip").tap()
    peek = button(screen, "See Anna's mission")
    peek.dispatch_event("pointerdown")
    expect(page.locator("#secret")).to_be_hidden()
    peek.tap()
    expect(page.locator("#secret")).to_contain_text("This is Anna's secret mission.")
    assert "The Arena" not in page.inner_text("body")
    button(screen, "Nobody else is looking").tap()
    expect(page.locator("#secret")).to_contain_text("The Arena")
    assert "The Tycoon" not in page.inner_text("body")
    page.locator("#secret").get_by_role("button", name="Close").tap()
    expect(page.locator("#secret-shown")).to_be_empty()


@pytest.mark.full
def test_at_a_shared_screen_a_hints_reason_is_as_secret_as_the_mission(screen, server):
    position = {"round": 1, "players": [{"victory": 5, "stadium": 1, "mission": "arena", "attack": 6}, {}]}
    table = seed_table(server.db, "goals", ["Anna", "Béla"], position, ["skip", "skip"], coaching=True)
    page = screen.open(table).page
    button(screen, "Hint").click()
    button(screen, "Why?").click(timeout=60_000)
    expect(page.locator("#secret")).to_contain_text("only Anna may see it")
    reason = page.evaluate("document.getElementById('advice-why').content.textContent")
    assert reason not in page.inner_text("body")
    button(screen, "Nobody else is looking").click()
    expect(page.locator("#secret")).to_contain_text(reason)


@pytest.mark.parametrize(
    "way",
    [
        ["Read the whole log"],
        ["Rules and cards"],
        pytest.param(["Rules and cards", "Print and play"], marks=pytest.mark.full),
        pytest.param(["Match calculator", "Calculate", "Rules and cards"], marks=pytest.mark.full),
    ],
)
def test_a_television_on_a_players_browser_stays_one_wherever_it_is_led(screen, server, way):
    page = screen.open(f"{seed_table(server.db, 'goals', APART, None, DEALT)}?screen=big").page
    button(screen, "Menu").click()
    for name in [*way, "Back to the table"]:
        with page.expect_navigation():
            page.get_by_role("link", name=name).or_(button(screen, name)).last.click()
        assert "mission: The Arena" not in page.content()
        expect(page.locator(".logo[href]")).to_have_count(0)
    expect(page.locator(".secret")).to_have_count(2)
    assert len(page.context.pages) == 1


@pytest.mark.full
def test_a_screen_that_has_given_its_seat_away_keeps_nothing_and_the_link_works_once(screens, home):  # noqa: F811
    table = seed_table(home.db, "goals", APART, None, DEALT)
    old, new, finder = screens(home).open(table), screens(home, None), screens(home, None)
    expect(old.page.locator("#log")).to_contain_text("The Arena")
    new.page.goto(link := personal_link(old, "Anna", "Move to another device"))
    expect(new.page.locator("#log")).to_contain_text("The Arena")
    expect(old.page.locator("#vote")).to_contain_text("You are only watching.")
    assert "The Arena" not in old.page.content()
    assert ["Delete the table" in it.page.content() for it in (old, new)] == [False, True]
    finder.page.goto(link)
    finder.expect_toast("This personal link has been used")
    assert "The Arena" not in finder.page.content()


@pytest.mark.full
def test_a_screen_that_becomes_a_shared_one_forgets_its_first_players_mission(screens, home):  # noqa: F811
    table = seed_table(home.db, "goals", APART, None, DEALT)
    anna, bela = screens(home).open(table), screens(home, BELA).open(table)
    anna.page.goto(personal_link(bela, "Béla", "Move to another device"))
    expect(anna.page.locator(".peek")).to_have_count(2)
    assert "The Arena" not in anna.page.inner_text("body")
