"""The match calculator, through the real server and browser."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import tarsas
from tests.support.football import at_kickoff
from tests.support.seeding import seed_table
from tests.support.server import Server
from tests.support.strange import strange_edition

PATH = "/games/goals/calculator"
TEAMS = {"edition": "reference", "dark-star-1": "fw12", "dark-teamwork": "3", "light-star-1": "df14"}


def fetch(server, language="en", **fields):
    return httpx.get(server.url + PATH, params=fields, headers={"Accept-Language": language}, timeout=60)


def test_teams_set_with_the_keyboard_get_the_engines_odds_at_an_address_to_pass_on(screen, server):
    page = screen.page
    # Workers run at a low priority, and other tests keep the machine busy.
    page.set_default_timeout(90_000)
    page.goto(f"{server.url}{PATH}?edition=reference")
    page.get_by_label("Attack", exact=True).first.select_text()
    # Four figures, a star, its spot, an empty row; then the same for light.
    for keys in ["4", "", "3", "", "Attacker +4", "", "", "", "3", "", "1", "Defender +4,"]:
        page.keyboard.type(keys)
        page.keyboard.press("Tab")
    page.locator("#light-speed").press("Enter")
    expect(page.locator("#proof")).to_contain_text("these are the best")
    query = page.url.partition("?")[2]
    assert "dark-star-1=fw12" in query and "light-star-1=df14" in query and not re.search("=(&|$)", query)

    spots = [page.locator(f"#sheet-{side} b").inner_text().lower() for side in ("dark", "light")]
    clubs = {"attack": 4, "teamwork": 3, "stars": ["fw12"]}, {"defence": 3, "speed": 1, "stars": ["df14"]}
    odds = tarsas.match_odds(at_kickoff(*clubs, lineup=[f"place fw12 {spots[0]}", f"place df14 {spots[1]}"]))
    expect(page.locator("#chance-dark")).to_have_text(f"{odds:.1%}")
    expect(page.locator("#chance-light")).to_have_text(f"{1 - odds:.1%}")
    expect(page.locator('.pitch #team-dark [href="#face-fw12"] ~ text')).to_have_text("+8")
    assert f">{odds:.1%}<" in httpx.get(page.url).text


@pytest.mark.full
@pytest.mark.parametrize("mistake", ["", "&dark-speed=sok&light-spot-1=a1"])
def test_it_fits_a_phone_in_hungarian_and_passes_axe(screens, server, mistake):
    page = screens(server, viewport={"width": 360, "height": 740}, locale="hu").page
    page.goto(f"{server.url}{PATH}?{httpx.QueryParams(TEAMS)}{mistake}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Meccskalkulátor")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not Axe().run(page).response["violations"]


@pytest.mark.full
def test_it_is_found_from_the_home_page_and_needs_no_script(screens, server):
    page = screens(server, java_script_enabled=False).page
    page.goto(server.url)
    page.get_by_role("link", name="Match calculator").click()
    expect(page.locator("#dark-star-2")).to_be_hidden()
    page.locator("#dark-star-1").select_option("gk1")
    page.locator("#dark-star-2").select_option("fw1")
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#sheet-dark li")).to_have_count(2)


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("dark-attack", "7", "Dark – Attack: give a whole number from 0 to 6, not “7”."),
        ("light-speed", '"><b>-1', 'Speed cards: give a whole number from 0 to 999, not “"><b>-1”.'),
        ("light-teamwork", "9" * 5000, "from 0 to 999"),
        ("dark-star-2", "<pelé>", "This edition has no star “<pelé>”."),
        ("light-star-2", "fw12", "is picked twice"),
        ("dark-spot-1", "a1", "can stand only here: C1, D1, D2, E1, E2."),
        ("dark-spot-1", "z9", "The pitch has no spot “z9”."),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_and_all_that_was_typed_is_kept(server, field, typed, cause):
    answer = fetch(server, **TEAMS | {field: typed})
    assert answer.status_code == 422 and 'id="chance-dark"' not in answer.text
    assert cause in unescape(answer.text) and "<b>-1" not in answer.text and "<pelé>" not in answer.text
    assert re.search(f'name="{field}" aria-invalid="true"', answer.text)
    kept = re.findall(r'<input [^>]*value="([^"]*)"|<option value="([^"]*)" selected', answer.text)
    assert {typed, "fw12", "df14", "3"} <= {unescape("".join(value)) for value in kept}


def test_two_stars_on_one_spot_and_an_unknown_edition_are_refused(server):
    twice = fetch(server, "hu", **TEAMS | {"dark-spot-1": "E1", "dark-star-2": "FW1", "dark-spot-2": "e1"})
    assert twice.status_code == 422 and "E1 már foglalt" in twice.text
    unknown = fetch(server, **TEAMS | {"edition": "../reference.toml"})
    assert unknown.status_code == 422 and "There is no edition" in unknown.text
    assert '<option value="fw12" selected' in unknown.text


def test_a_tables_own_edition_is_used(server):
    table = seed_table(server.db, "goals", ["Anna", "Béla"], edition=strange_edition("sunday-league"))
    answer = fetch(server, table=table, **{"dark-star-1": "jóska"})
    assert answer.status_code == 200 and 'data-star="jóska"' in answer.text
    assert f'name="table" value="{table}"' in answer.text


@pytest.mark.parametrize(
    "path", ["/games/burger/calculator", "/games/chess/calculator", f"{PATH}?table=none"]
)
def test_a_page_that_no_game_offers_is_not_found(server, path):
    assert httpx.get(server.url + path).status_code == 404


@pytest.mark.full
def test_a_burst_is_worked_out_in_turn_and_stops_at_the_visitors_allowance(tmp_path):
    rationed = ("--proxy", "127.0.0.1", "--limit", "thinking-seconds-an-hour=1")
    with Server(tmp_path / "games.db", *rationed) as server, ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: fetch(server, **TEAMS).status_code, range(4)))
        assert sorted(answers) == [200] + [429] * 3
        assert httpx.get(f"{server.url}/healthz").status_code == 200
