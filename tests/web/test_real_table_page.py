"""Entering dice and cards on a real table's page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.seeding import bot, seed_table, stored, stored_moves
from tests.support.server import wait_until
from tests.web.test_for_everyone import MOMENTS, PHONES, WCAG, phone


def open_real(screen, name, *more):
    moment = MOMENTS[name]
    moves = [*moment.moves, *more]
    return screen.open(
        seed_table(screen.server.db, moment.game, moment.players, moment.position, moves, real_table=True)
    )


@pytest.mark.full
def test_the_set_up_page_opens_a_real_table_where_guests_and_a_die_are_picked_and_taken_back(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new/burger")
    page.fill("[name=name-0]", "Anna")
    page.get_by_label("At a real table").check()
    page.get_by_role("button", name="Start the game").click()
    screen.settle()
    expect(page.locator("#bar h2")).to_have_text("Which guest is dealt to K4?")
    for _ in range(12):
        page.locator("#bar [data-move]").first.click()
        screen.settle()
    screen.press("The die shows: 2")
    expect(page.locator("#bar h2")).to_contain_text("you rolled a 2")
    page.get_by_role("button", name="Undo").click()
    screen.settle().press("The die shows: 5")
    expect(page.locator("#bar h2")).to_contain_text("you rolled a 5")


@pytest.mark.full
def test_two_dice_are_typed_as_fast_as_one_likes(screen, server):
    open_real(screen, "step", "pass d1").page.keyboard.type("55")
    expect(screen.page.locator("#bar h2")).to_have_text("Béla, roll two dice")
    screen.press("First die: 1")
    screen.press("Second die: 3")
    assert stored_moves(server.db, screen.table_id)[-2:] == ["roll 5 5", "roll 1 3"]


@pytest.mark.full
def test_a_shared_screen_keeps_no_trace_of_the_mission_that_was_just_entered(screen, server):
    page = screen.open(seed_table(server.db, "goals", ["Anna", "Béla", bot("Robi")], real_table=True)).page
    for mission in ("The Tycoon", "The Arena"):
        assert "Tycoon" not in page.content()
        for button in ("Nobody else is looking", mission, "That is my card"):
            screen.press(button)
    screen.press("Attacker")
    screen.press("attacker, +6")
    moves = stored_moves(server.db, screen.table_id)
    assert (moves[2:4], moves[-1][:7]) == (["mission tycoon", "mission arena"], "star fw")
    assert "Tycoon" not in page.inner_text("body")


@pytest.mark.full
def test_every_picker_fits_a_phone_and_passes_the_accessibility_checks(screens, server):
    screen = screens(server, locale="hu", **phone(PHONES[1]))
    for name, move in [("step", "pass d1"), ("chance", "draw"), ("youth", "recruit"), ("auction", "auction")]:
        page = open_real(screen, name, move).page
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONES[1]["width"]
        assert not Axe().run(page, "#bar", WCAG).response["violations"]
        expect(page.locator("#bar button").first).to_be_visible()


@pytest.mark.full
def test_digits_typed_while_a_bots_move_is_shown_are_all_entered(screens, server):
    moment = MOMENTS["step"]
    seats, moves = ["Anna", bot("Béla"), bot("Csilla")], [*moment.moves, "pass d1"]
    table = seed_table(server.db, "goals", seats, moment.position, moves, real_table=True)
    screens(server, speed="slow").open(table).page.keyboard.type("1121", delay=60)

    def entered():
        return [it.move for it in stored(server.db, table).entries[len(moves) :] if it.maker == "person"]

    wait_until(lambda: len(entered()) == 2, "both rolls")
    assert entered() == ["roll 1 1", "roll 2 1"]
