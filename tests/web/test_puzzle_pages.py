"""Puzzles, and a review's decisions tried again."""

import re
from datetime import date

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tarsas.games import find_game
from tarsas.players.puzzling import of_the_day
from tests.support.careers import Browser, finished, new_device
from tests.support.layout import layout_faults
from tests.support.line import Line, text_of
from tests.support.seeding import bot, player, seed_table
from tests.web.test_for_everyone import PHONES, WCAG, phone

GAMES = pytest.mark.parametrize("game", ["burger", "goals"])


def puzzles_of(game):
    return list(find_game(game).puzzles().by_id.values())


def control(page, move):
    return page.locator(f':is(#bar button, .stage .go)[data-move="{move}"]:visible').first


@GAMES
def test_the_days_puzzle_counts_its_first_try_and_starts_a_streak(game, server):
    browser = Browser(server)
    puzzle_id = browser.get(f"/puzzles/{game}/daily").url.path.split("/")[-1]
    puzzle = find_game(game).puzzles().by_id[puzzle_id]
    assert puzzle in [
        of_the_day(puzzles_of(game), date.fromordinal(date.today().toordinal() - it)) for it in (0, 1)
    ]
    with Line(server, f"{game}/{puzzle.id}", browser.device, under="puzzles") as line:
        assert "data-advised" not in text_of(line.first) and "refused" in line.ask("move", value="move Z9")
        line.do("move", value=puzzle.best)
        line.do("move", value=puzzle.obvious)
    assert re.search(r"Days in a row 1 .* Solved at the first try 1 / 1", browser.words(f"/puzzles/{game}"))
    assert browser.get(f"/puzzles/{game}/next").url.path.split("/")[-1] != puzzle.id


@GAMES
def test_a_wrong_try_shows_why_with_the_figures_and_outlasts_a_reload(game, screens, server):
    puzzle = next(it for it in puzzles_of(game) if it.theme in ("card", "gap"))
    screen = screens(server, new_device())
    page = screen.page
    page.goto(f"{server.url}/puzzles/{game}/{puzzle.id}")
    control(screen.settle().page, puzzle.obvious).click()
    for _ in range(2):
        expect(page.locator("#puzzle h2")).to_contain_text("Not quite.")
        figures = [f"{round(100 * puzzle.chances[it])}%" for it in (puzzle.best, puzzle.obvious)]
        expect(page.locator("#puzzle td:last-child")).to_have_text(figures)
        expect(page.locator(".advised").first).to_have_attribute("data-move", puzzle.best)
        page.reload()
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#puzzle h2")).to_contain_text("You are")


@pytest.mark.full
@GAMES
@pytest.mark.parametrize("viewport", [PHONES[1], {"width": 844, "height": 390}], ids=["small", "sideways"])
def test_a_puzzle_of_each_theme_fits_a_phone_before_and_after_its_try(game, viewport, screens, server):
    screen = screens(server, new_device(), locale="hu", **phone(viewport))
    page = screen.page
    for puzzle in {it.theme: it for it in puzzles_of(game)}.values():
        page.goto(f"{server.url}/puzzles/{game}/{puzzle.id}")
        assert (puzzle.id, layout_faults(screen.settle().page.evaluate)) == (puzzle.id, [])
        page.goto(f"{server.url}/puzzles/{game}/{puzzle.id}?tried={puzzle.obvious}")
        expect(page.locator("#puzzle a")).to_be_in_viewport(ratio=1)
        expect(page.locator("#puzzle .best")).to_be_in_viewport(ratio=1)
    assert Axe().run(page, options=WCAG).response["violations"] == []


def test_a_costly_decision_of_a_review_can_be_tried_again(screens, server):
    device = new_device()
    table_id = finished(server, device, [player(server.db, "Anna", device), bot("Robi")])
    screen = screens(server, device)
    page = screen.page
    page.goto(f"{server.url}/tables/{table_id}/review")
    compared = page.locator(".reviewed li a").first.get_attribute("href", timeout=120_000)
    page.get_by_role("link", name="Try again").first.click()
    better = compared.partition("better=")[2].replace("%20", " ")
    control(screen.settle().page, better).click()
    expect(page.locator("#puzzle")).to_contain_text(re.compile("Right!.*Best.*Played", re.S))


def test_a_match_puzzles_reason_has_the_figures_behind_the_odds(server):
    puzzle = next(it for it in puzzles_of("goals") if it.theme == "hold-fire")
    with Line(server, f"goals/{puzzle.id}", new_device(), under="puzzles") as line:
        told = text_of(line.do("move", value="shoot"))
    won, lost = map(int, re.search(r"leaves you (\d+)% if you win it, and (\d+)% if not", told).groups())
    assert lost <= round(100 * puzzle.chances[puzzle.best]) <= won


def test_a_game_in_play_cannot_be_tried_again(server):
    table_id = seed_table(server.db, "goals", ["Anna", "Béla"], {"round": 2}, ["skip", "skip"])
    assert Browser(server).get(f"/tables/{table_id}/review/again/1").status_code == 409
