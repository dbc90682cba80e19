import json
import re
from pathlib import Path

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tarsas.core.game import Game
from tarsas.games import setup_of
from tarsas.reading.records import read_record
from tarsas.table.changes import LONGEST_LOG
from tarsas.table.replay import Replay
from tarsas.web.live.table_view import DWELL
from tarsas.web.serving.guards import LARGEST_BODY, LARGEST_RECORD
from tests.support.layout import layout_faults
from tests.support.seeding import bot, seed_table, stored, stored_moves
from tests.support.server import Server

TESTS = Path(__file__).parent.parent
RECORDS = {
    game: json.loads((TESTS / "samples" / f"{game}-record-1.json").read_text("utf-8"))
    for game in ("burger", "goals")
}
HIGHLIGHT = {"burger": "serves", "goals": "goal!"}
COFFEE = {
    "game": "burger",
    "players": ["Anna", "Győző"],
    "position": {"guests": {"G4": "g01"}, "to_come": 0, "players": [{"at": "E9"}, {}]},
    "moves": ["roll 1", "move E10", "roll 2", "move B3"],
}
STILL = '#table[aria-busy="false"]'

both_games = pytest.mark.parametrize("game", [pytest.param("burger", marks=pytest.mark.full), "goals"])


def as_file(record, encoding="utf-8"):
    return json.dumps(record, ensure_ascii=False).encode(encoding)


def send(server, data, **settings):
    return httpx.post(f"{server.url}/replay", files={"record": ("game.json", data)}, timeout=30, **settings)


def shelved(server, data):
    answer = send(server, data)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"].split("/")[2]


def watch(screen, table_id, query=""):
    screen.page.goto(f"{screen.server.url}/tables/{table_id}/replay{query}")
    screen.page.wait_for_selector(STILL)
    return screen.page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_selector(STILL)


def step_of(page):
    page.wait_for_selector(STILL)
    return int(page.input_value("#scrubber"))


def scrub(page, step):
    page.fill("#scrubber", str(step))
    page.wait_for_selector(STILL)


def choose(page, data):
    page.get_by_label("The record's file").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": data}
    )
    page.get_by_role("button", name="Watch the replay").click()


@pytest.fixture(scope="module")
def tables(server):
    return {game: shelved(server, as_file(record)) for game, record in RECORDS.items()}


@both_games
def test_any_step_is_the_game_as_played_from_the_start(game):
    record = read_record(RECORDS[game])
    replay, played = Replay(setup_of(record), record.moves), Game(setup_of(record))

    def steps():
        yield []
        yield from played.forced_steps()
        for move in record.moves:
            yield from played.steps(move)

    for number, events in enumerate(steps()):
        step = replay.step(number)
        assert (step.events, step.game.view(0)) == (events, played.view(0))
        assert replay.moves_made(number) == played.move_count
        assert (replay.step_after(played.move_count) == number) == (len(played.legal()) != 1)
    assert number == replay.last


@both_games
def test_buttons_and_arrow_keys_step_and_the_address_keeps_the_step(game, tables, screen):
    page = watch(screen, tables[game], "?step=60")
    before = screen.picture(), screen.log()
    press(page, "Step forward")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    assert step_of(page) == 64
    after = screen.picture(), screen.log()
    assert after[0] != before[0] and after[1][-1] in page.text_content("#said")
    expect(page).to_have_url(re.compile(r"\?step=64$"))
    page.reload()
    assert (step_of(page), screen.picture(), screen.log()[-20:]) == (64, after[0], after[1][-20:])
    press(page, "Step back")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    assert (step_of(page), screen.picture(), screen.log()) == (60, *before)


@both_games
@pytest.mark.full
def test_scrubbing_shows_what_a_fresh_page_would_and_ends_with_the_result(game, tables, screens, server):
    screen, fresh = screens(server), screens(server)
    page = watch(screen, tables[game])
    for step in (500, 130, 0, 333):
        scrub(page, step)
        watch(fresh, tables[game], f"?step={step}")
        assert (screen.picture(), screen.log()) == (fresh.picture(), fresh.log())
    assert not screen.is_over()
    page.locator("#scrubber").press("End")
    expect(page.locator(".result h2")).to_contain_text("win")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
    expect(page.get_by_role("button", name="Play again")).to_have_count(0)
    press(page, "See the board")
    expect(page.locator(".result")).to_be_hidden()
    press(page, "Step back")
    assert not screen.is_over()


def test_a_fast_scrub_asks_only_for_where_it_has_got_to(tables, screen):
    page, asked = watch(screen, tables["goals"]), []
    page.on("request", lambda request: "/frame" in request.url and asked.append(request.url))
    page.eval_on_selector(
        "#scrubber",
        "(it) => { for (let n = 1; n <= 400; n++) { it.value = n; it.dispatchEvent(new Event('input')) } }",
    )
    assert step_of(page) == 400
    assert [url.rpartition("=")[2] for url in asked] == ["1", "400"]


@both_games
@pytest.mark.full
def test_play_runs_until_it_is_paused_or_the_game_ends(game, tables, screen):
    screen.page.clock.install()
    page = watch(screen, tables[game])
    press(page, "Play the replay")
    expect(page.locator("#log li").nth(5)).to_be_attached()
    press(page, "Pause")
    paused = step_of(page)
    page.clock.run_for(10_000)
    assert step_of(page) == paused
    scrub(page, int(page.get_attribute("#scrubber", "max")) - 3)
    press(page, "Play the replay")
    expect(page.locator(".result")).to_be_visible()
    expect(page.get_by_role("button", name="Play the replay")).to_be_visible()


def test_play_keeps_the_speed_that_the_viewer_has_set(tables, screens, server):
    page = watch(screens(server, speed="slow"), tables["burger"])
    page.eval_on_selector(
        "#table", "(it) => { window.at = []; it.addEventListener('stepped', () => at.push(Date.now())) }"
    )
    page.get_by_role("button", name="Play the replay").click()
    expect(page.locator("#said p").nth(1)).to_be_attached()
    assert page.evaluate("at[1] - at[0]") > 1.5 * min(DWELL.values())


@both_games
def test_highlights_are_listed_and_jumped_to(game, tables, screen):
    page = watch(screen, tables[game])
    steps = page.eval_on_selector_all("#highlights a", "(all) => all.map((one) => +one.dataset.step)")
    press(page, "Next highlight")
    assert step_of(page) == steps[0] and HIGHLIGHT[game] in " ".join(screen.log()[-3:])
    press(page, "Highlights")
    link = page.locator("#highlights a").last
    told = link.locator("span").inner_text()
    link.click()
    assert step_of(page) == steps[-1] and told in screen.log()[-6:]
    press(page, "Previous highlight")
    assert step_of(page) == steps[-2]
    page.keyboard.press("Shift+ArrowRight")
    assert step_of(page) == steps[-1]


@both_games
def test_the_log_goes_back_to_the_start_and_the_board_is_told_in_words(game, tables, screen):
    page = watch(screen, tables[game], "?step=9")
    opening = screen.log()

    def in_words():
        page.get_by_role("button", name="The board in words").press("Enter")
        expect(page.locator("#text-form")).to_be_visible()
        told = page.inner_text("#text-form")
        page.keyboard.press("Escape")
        return told

    early = in_words()
    scrub(page, 400)
    assert in_words() != early
    recent = screen.log()
    page.eval_on_selector("#log", "(log) => { log.scrollTop = 0 }")
    expect(page.locator("#log li").nth(len(recent))).to_be_attached()
    assert screen.log()[: len(opening)] == opening and screen.log()[-20:] == recent[-20:]


def test_a_step_that_cannot_be_fetched_leaves_the_page_where_it_was(tables, screen):
    page = watch(screen, tables["burger"], "?step=20")
    page.context.set_offline(True)
    press(page, "Step forward")
    screen.expect_toast("could not be fetched")
    assert step_of(page) == 20
    page.context.set_offline(False)
    press(page, "Step forward")
    assert step_of(page) == 21


@both_games
@pytest.mark.full
def test_play_on_makes_a_table_with_the_moves_so_far_and_the_seats_chosen(game, tables, screen, server):
    page = watch(screen, tables[game], "?move=200")
    press(page, "Play on from here")
    page.locator("#play-on").get_by_label("Anna").select_option("easy")
    page.locator("#play-on").get_by_label("Győző").select_option("person")
    page.get_by_role("button", name="Start the game").click()
    screen.settle()
    assert screen.play(1) == 1
    old, new = (stored(server.db, table_id).table for table_id in (tables[game], screen.table_id))
    assert [(seat.name, seat.bot) for seat in new.seats] == [
        ("Anna", "easy"),
        ("Győző", None),
        ("Cili", "medium"),
    ]
    assert (new.edition, new.options) == (old.edition, old.options)
    moves = stored_moves(server.db, new.id)
    assert moves[:200] == RECORDS[game]["moves"][:200] and len(moves) > 200
    assert stored_moves(server.db, old.id) == RECORDS[game]["moves"]


def test_play_on_keeps_the_position_and_options_of_an_unfinished_record(server):
    record = COFFEE | {"options": {"stop": "gentle"}, "moves": COFFEE["moves"][:3]}
    address = f"{server.url}/tables/{shelved(server, as_file(record))}/replay/play-on"
    answer = httpx.post(address, data={"step": "999", "kind-0": "person", "kind-1": "person"})
    new = stored(server.db, answer.headers["location"].split("/")[2])
    assert (new.table.position, new.table.options["stop"]) == (COFFEE["position"], "gentle")
    assert (new.table.actor, [entry.move for entry in new.entries]) == (1, record["moves"])


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"step": "99999"}, 409, "over at this step"),
        ({"step": "-1"}, 422, "-1"),
        ({"kind-1": "x"}, 422, "“x”"),
    ],
)
def test_play_on_says_why_not(change, status, cause, tables, server):
    form = {"step": "9", "kind-0": "person", "kind-1": "easy", "kind-2": "easy"} | change
    answer = httpx.post(f"{server.url}/tables/{tables['burger']}/replay/play-on", data=form)
    assert answer.status_code == status and cause in answer.text


def test_a_game_in_play_has_no_replay(server):
    address = f"{server.url}/tables/{seed_table(server.db, 'goals', ['Anna', 'Béla'])}/replay"
    answers = [httpx.get(address + part) for part in ("", "/frame?step=1", "/log?step=9", "/words")]
    answers.append(httpx.post(f"{address}/play-on", data={"kind-0": "person", "kind-1": "person"}))
    assert [answer.status_code for answer in answers] == [409] * 5


def test_the_result_leads_to_the_replay_which_offers_the_same_seats(screen, server):
    record = RECORDS["burger"]
    seats = [bot("Anna", "easy"), "Győző", bot("Cili")]
    screen.open(seed_table(server.db, "burger", seats, moves=record["moves"], options=record["options"]))
    screen.page.get_by_role("link", name="Watch the replay").click()
    assert step_of(screen.page) == 0
    kinds = screen.page.eval_on_selector_all("#play-on select", "(all) => all.map((one) => one.value)")
    assert kinds == ["easy", "person", "medium"]


def test_an_upload_is_mended_watched_and_kept_and_its_words_stay_text(screens, server):
    screen = screens(server, device="a-device-that-uploads-a-record-000")
    page, name = screen.page, '<i id="x">{0}</i>"&'
    page.goto(server.url)
    page.get_by_role("link", name="Watch a saved record").click()
    choose(page, as_file(COFFEE | {"moves": ["roll 1", "<i id=x>"]}))
    expect(page.get_by_role("alert")).to_contain_text("Move 2 of the record, “<i id=x>”")
    record = RECORDS["burger"]
    labels = {guest: {"name": {"en": "<i id=x>"}} for guest in record["edition"]["guests"]}
    edition = record["edition"] | {"labels": labels}
    choose(page, as_file(record | {"players": [name, "Győző", "Cili"], "edition": edition}))
    page.wait_for_selector(STILL)
    press(page, "Next highlight")
    assert name in " ".join(screen.log()) and "<i id=x>" in " ".join(screen.log())
    assert page.locator("#x").count() == 0
    page.goto(server.url)
    expect(page.locator("section", has_text="Earlier games")).to_contain_text(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_an_upload_typed_on_windows_is_read_as_meant(encoding, server):
    typed = COFFEE | {"moves": ["Roll 1", " move  e10", "roll 2", "MOVE B3"], "about": "a case", "expect": {}}
    table = stored(server.db, shelved(server, as_file(typed, encoding)))
    assert [entry.move for entry in table.entries] == COFFEE["moves"]
    assert (table.table.seats[1].name, table.table.status) == ("Győző", "ended")


def test_a_long_record_is_taken_though_other_requests_of_its_size_are_not(server):
    case = json.loads((TESTS / "cases" / "goals-games.json").read_text("utf-8"))[-1]
    data = json.dumps(case, indent=2).encode("utf-16")
    assert len(data) > LARGEST_BODY
    assert stored_moves(server.db, shelved(server, data)) == case["moves"]
    assert httpx.post(f"{server.url}/new/goals", content=data).status_code == 413


BROKEN = {
    "Move 4 of the record, “move E5”: E5": as_file(COFFEE | {"moves": [*COFFEE["moves"][:3], "move E5"]}),
    "“game.json” is not valid JSON": as_file(COFFEE)[:40],
    "“game.json” is empty": b"",
    "“game.json” is not a text file": b"\x89PNG\0\0",
    "no game “chess”": as_file(COFFEE | {"game": "chess"}),
    "There is no edition": as_file(COFFEE | {"edition": str(TESTS / "samples" / "burger-edition-1.toml")}),
    "more than 30,000 moves": as_file(COFFEE | {"moves": ["roll 1"] * (LONGEST_LOG + 1)}),
    "larger than 2 MiB": as_file(COFFEE).ljust(LARGEST_RECORD + 1),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_upload_gets_its_cause_on_the_upload_page(cause, server):
    answer = send(server, BROKEN[cause])
    assert answer.status_code == 422 and cause in answer.text and 'type="file"' in answer.text


def test_a_file_that_is_far_too_large_is_not_sent(screen, server):
    screen.page.goto(f"{server.url}/replay")
    choose(screen.page, b" " * (2 * LARGEST_RECORD))
    assert "larger than 2 MiB" in screen.page.eval_on_selector("#record", "(it) => it.validationMessage")


def test_uploads_count_as_tables_even_when_broken(tmp_path):
    with Server(tmp_path / "games.db", "--proxy", "127.0.0.1", "--limit", "tables-an-hour=2") as server:
        answers = [send(server, data).status_code for data in (b"{", as_file(COFFEE), as_file(COFFEE))]
    assert answers == [422, 303, 429]


@pytest.mark.full
@both_games
@pytest.mark.parametrize(
    ("width", "height", "scheme"), [(1280, 800, "light"), (844, 390, "dark"), (360, 640, "light")]
)
def test_the_controls_are_in_sight_large_and_accessible(game, width, height, scheme, tables, screens, server):
    screen = screens(server, viewport={"width": width, "height": height}, color_scheme=scheme)
    page = watch(screen, tables[game], "?step=300")
    assert layout_faults(page.evaluate) == []
    for control in page.locator("#transport :is(button, input)").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and box["y"] + box["height"] <= height
    for opener, part in (
        (None, "#transport"),
        ("Highlights", "#highlights"),
        ("Play on from here", "#play-on"),
    ):
        if opener:
            press(page, opener)
        found = Axe().run(page, context=part)
        assert not found.violations_count, found.generate_report()
        page.keyboard.press("Escape")
