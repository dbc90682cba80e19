"""Hints, odds and the review, on the pages."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tarsas
from tarsas.web.replay import reviews
from tests.support.api import request
from tests.support.decisions import THREE
from tests.support.line import Line, text_of
from tests.support.seeding import bot, person, seed_table, stored_moves
from tests.support.server import wait_until
from tests.web.test_for_everyone import MOMENTS, PHONES, WCAG, phone

BELA = "the-device-token-of-bela-0000000"
# A worker has to start first.
THINKING = 60_000


def coached(server, name):
    moment = MOMENTS[name]
    return seed_table(server.db, moment.game, moment.players, moment.position, moment.moves, coaching=True)


def game_at(name):
    moment = MOMENTS[name]
    game = tarsas.new_game(moment.game, moment.players, "reference", None, moment.position)
    for move in moment.moves:
        game.play(move)
    return game


def test_a_hint_is_asked_for_announced_and_played_by_keyboard(screen, server):
    moment = MOMENTS["serve"]
    table_id = seed_table(
        server.db, "burger", ["Anna", bot("Robi"), bot("Csipi")], moment.position, moment.moves
    )
    page = screen.open(table_id).page
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Hint: Anna", timeout=THINKING)
    assert screen.log()[-1] == "Anna asks for a hint."
    guest = page.locator(".guest.mentioned").first.get_attribute("data-called")
    expect(page.locator("#advice")).to_contain_text(guest)
    advised = page.locator(".stage .advised")
    expect(advised).to_have_accessible_description(re.compile("Hint: Anna"))
    move = advised.get_attribute("data-move")
    advised.press("Enter")
    screen.settle()
    assert stored_moves(server.db, table_id)[1:3] == [None, move]
    expect(page.locator("#advice, .advised")).to_have_count(0)


@pytest.mark.full
def test_every_kind_of_decision_has_a_control_for_its_hint_and_words_for_its_move(server):
    for name in MOMENTS:
        with Line(server, coached(server, name)) as line:
            line.do("hint")
            while not (
                advised := re.search(r'data-advised=\\"(.*?)\\"><b>(.*?)</b>', text_of(line.messages))
            ):
                line.receive(THINKING / 1000)
            move, words = advised.groups()
            offered = rf'class=\\"(go|choice)[ a-z]*\\" data-move=\\"{move}\\"'
            assert re.search(offered, text_of(line.messages)), name
            assert words != f"Hint: {move}", name


@pytest.mark.full
def test_two_people_get_hints_and_odds_once_both_agree_and_a_hint_reaches_only_its_asker(screens, server):
    moment = MOMENTS["step"]
    seats = ["Anna", person("Béla", BELA), bot("Csilla")]
    table_id = seed_table(server.db, "goals", seats, moment.position, moment.moves)
    anna = screens(server, locale="hu", **phone(PHONES[0])).open(table_id)
    bela = screens(server, BELA).open(table_id)
    expect(anna.page.locator("#hint, #win-bar:visible, .chance")).to_have_count(0)
    bela.menu("Play with hints and odds")
    anna.page.locator('[data-do="agree"]').tap()
    anna.page.get_by_role("button", name="Tipp").tap()
    expect(anna.page.locator("#advice")).to_contain_text("meccs", timeout=THINKING)
    expect(bela.page.locator("#win-bar")).to_contain_text("%", timeout=THINKING)
    assert (bela.log()[-1], bela.page.locator("#advice").count()) == ("Anna asks for a hint.", 0)
    assert not Axe().run(anna.page, options=WCAG).response["violations"]
    bela.menu("Switch hints and odds off")
    expect(anna.page.locator("#hint, #advice, #win-bar:visible, .chance, #spot-odds g")).to_have_count(0)


@pytest.mark.full
def test_the_page_shows_the_exact_odds_for_the_match_a_bet_and_each_pass_and_a_graph_after(screen, server):
    page, dark = screen.open(coached(server, "bet")).page, tarsas.match_odds(game_at("bet"))
    expect(page.locator("#win-bar b").first).to_have_text(f"{dark:.0%}", timeout=THINKING)
    # The least stake is $2,000, which wins $1,000 or loses $1,000.
    expect(page.locator(".stepper")).to_contain_text(f"Expected gain: +${round(2000 * dark - 1000, -2):.0f}")

    screen.open(coached(server, "step"))
    expect(page.locator("#win-bar")).to_contain_text("%", timeout=THINKING)
    expect(page.locator(".chance")).to_have_count(0)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Why?").wait_for(timeout=THINKING)
    for move in game_at("step").legal():
        (after := game_at("step")).play(move)
        expect(page.locator(f'#bar [data-move="{move}"] .chance')).to_have_text(
            f"{tarsas.match_odds(after):.0%}"
        )

    screen.open(coached(server, "redeem"))
    expect(page.locator("#course").get_by_role("img")).to_have_accessible_name(
        re.compile(f"Anna began at {dark:.0%}.*as high as 100%")
    )
    # The line ends beside the winner's name.
    end = page.locator("#course polyline").evaluate(
        "(line) => line.getPointAtLength(line.getTotalLength()).matrixTransform(line.getScreenCTM()).y"
    )
    away = [abs(page.locator("#course p", has_text=it).bounding_box()["y"] - end) for it in ("Anna", "Béla")]
    assert away[0] < away[1]


@pytest.mark.full
def test_an_uploaded_game_is_reviewed_and_its_blunder_opens_in_the_replay(screen, server, tmp_path):
    clubs = [
        {"at": "D4", "hand": {"coffee": 1, "ice-cream": 1}},
        {"at": "E5", "hand": {"coffee": 1, "ice-cream": 1}},
    ]
    record = {
        "game": "burger",
        "players": ["<b>Anna</b>", "Béla"],
        "position": {"guests": {"G4": "g07"}, "to_come": 0, "players": clubs},
        "moves": ["roll 2", "move C5", "roll 2", "move F4"],
    }
    answer = request(server, "POST", "/replay", files={"record": ("game.json", json.dumps(record))})
    page = screen.page
    page.goto(server.url + answer.headers["location"])
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("The review is ready.", timeout=THINKING)
    anna, bela = (page.locator("#reviewed section").nth(seat) for seat in (0, 1))
    expect(anna.locator("h2")).to_have_text("<b>Anna</b>")
    expect(bela).to_contain_text("no mistake")
    assert not Axe().run(page, options=WCAG).response["violations"]
    anna.get_by_role("link").first.click()
    expect(page.locator("#comparison")).to_contain_text(re.compile("Played:.*C5.*Better:.*serves", re.DOTALL))
    page.wait_for_load_state()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#comparison")).to_have_count(0)


def test_a_review_tells_a_loan_with_the_field_that_it_is_for(server):
    moves = [*MOMENTS["borrow-or-go"].moves, "borrow 10000", "go 2"]
    table_id = seed_table(server.db, "goals", THREE, MOMENTS["borrow-or-go"].position, moves)
    with Line(server, table_id) as line:
        line.do("end")
    query = {"move": 3, "better": "borrow 20000", "then": "go 4"}
    told = request(server, "GET", f"/tables/{table_id}/replay", params=query).text
    assert re.search(
        "Played:.*borrows \\$10,000.*Camp field.*Better:.*borrows \\$20,000.*Stadium field", told
    )


def test_no_marker_of_the_review_hides_another():
    slips = [[reviews.Slip(None, "", "", "", "", 40 + seat, 2)] * 3 for seat in range(2)]
    heights = sorted(slip.y for own in reviews._apart(slips) for slip in own)
    assert heights == [2, 12, 22, 32, 42, 52]


def test_a_review_opens_only_once_the_game_is_over_however_early_that_is(server):
    table_id = seed_table(server.db, "goals", ["Anna", "Béla"], real_table=True)
    path = f"/tables/{table_id}/review"
    assert request(server, "GET", path).status_code == 409
    with Line(server, table_id) as line:
        line.do("end")
    wait_until(lambda: "The review is ready." in request(server, "GET", path).text, "the review", 60)
    assert "Better:" not in request(server, "GET", f"/tables/{table_id}/replay?move=9&better=skip").text


@pytest.mark.full
def test_a_seat_is_handed_to_the_bot_of_ones_choice(screen, server):
    page = screen.open(coached(server, "move")).page
    page.get_by_role("button", name="People").click()
    row = page.locator("#people li", has_text="Anna")
    row.get_by_label("Which bot").select_option("expert")
    row.get_by_role("button", name="Let a bot play").click()
    # The expert may send Béla to STOP, where he can lose his turn.
    expect(page.locator("#bar h2")).to_contain_text(re.compile("Béla|Csilla"), timeout=THINKING)
    expect(row).to_contain_text("Expert bot")
