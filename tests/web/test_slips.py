"""The page does only what the player meant, and loses nothing that they have half entered."""

import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.seeding import player, seed_table, stored
from tests.support.server import wait_until
from tests.web.test_own_editions import SAMPLE, upload
from tests.web.test_together import APART, BELA, CLUBS, button


def test_a_double_click_makes_one_game(screens, server):
    player(server.db, "Anna")
    with Relay(server) as line:
        screen, posts = screens(line), []
        screen.page.goto(line.url)
        screen.page.on("request", lambda request: request.method == "POST" and posts.append(request))
        line.hold()
        screen.page.evaluate(
            """async () => {
                for (const wait of [50, 50]) {
                    document.querySelector('[name="quick"]').click();
                    await new Promise((resolve) => setTimeout(resolve, wait));
                }
            }"""
        )
        line.mend()
        screen.settle()
    assert len(posts) == 1


def test_the_set_up_form_outlasts_a_change_of_language(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new/burger")
    page.fill("[name=name-0]", "Zsófi")
    page.select_option("[name=kind-2]", "open")
    page.locator(".seat-rows li").nth(1).get_by_role("button").click()
    page.get_by_role("radio", name="Quick game").check()
    page.get_by_label("Draw the seat order by lot").check()

    def entered():
        return page.evaluate("[...new FormData(document.querySelector('.setup'))].map(String)")

    before = entered()
    page.get_by_label("Language").select_option("hu")
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    page.wait_for_load_state()
    assert entered() == before


@pytest.mark.full
def test_back_from_a_game_of_ones_own_edition_brings_the_form_and_sends_nothing(screen, server):
    page, posts = screen.page, []
    page.goto(f"{server.url}/new/burger")
    page.fill("[name=name-0]", "Zsófi")
    page.get_by_role("radio", name="Your own, from a file").check()
    upload(page, SAMPLE.encode())
    expect(page.locator(".sound")).to_be_visible()
    button(screen, "Start the game").click()
    screen.settle()
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.go_back()
    expect(page.locator("[name=edition-text]")).to_have_value(SAMPLE)
    expect(page.locator("[name=name-0]")).to_have_value("Zsófi")
    assert not posts


def test_two_names_that_read_the_same_are_refused_at_the_set_up(screen, server):
    screen.page.goto(f"{server.url}/new/burger")
    screen.page.fill("[name=name-0]", "robi\u200b")
    screen.page.fill("[name=name-1]", "Robi")
    button(screen, "Start the game").click()
    expect(screen.page.get_by_role("alert")).to_contain_text("reads the same")


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.full
def test_a_chat_line_whose_answer_was_lost_stays_in_its_field_only_if_it_never_arrived(
    screens, server, arrives
):
    table = seed_table(server.db, "goals", APART, CLUBS)
    with Relay(server) as line:
        screen = screens(line).open(table)
        field = screen.page.get_by_label("Say something")
        line.deafen() if arrives else line.hold()
        field.fill("Hajrá  mi!")
        field.press("Enter")
        wait_until(lambda: stored(server.db, table).remarks or line.has_held, "the line")
        line.cut()
        expect(screen.page.locator("#offline")).to_be_visible()
        line.mend()
        screen.settle()
        expect(screen.page.locator("#chat li")).to_have_count(int(arrives))
        expect(field).to_have_value("" if arrives else "Hajrá  mi!")


def test_a_game_with_no_odds_offers_none(screen, screens, server):
    table = seed_table(server.db, "burger", APART)
    screens(server, BELA).open(table)
    screen.open(table).menu("Play with hints")
    expect(screen.page.locator("#vote")).to_contain_text("Anna asks to play with hints, for everyone.")
    assert "odds" not in screen.page.text_content("body")
