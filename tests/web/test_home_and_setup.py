"""Starting a game, and finding it again."""

import html
import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tarsas.games import all_games
from tarsas.words.catalogs import LANGUAGES
from tarsas.words.voice import Voice
from tests.support.seeding import seed_table, seeded_dice, stored


@pytest.mark.parametrize("title", ["Kocka Burger", "Goals'n'money"])
def test_one_click_starts_a_game_against_bots_and_the_home_page_lists_it(title, screens, server):
    screen = screens(server, device=None)
    page = screen.page
    page.goto(server.url)
    page.locator(".box", has_text=title).get_by_role("button", name="Play against bots").click()
    screen.give_a_name()
    assert screen.play(decisions=3) == 3
    table = screen.table_id
    page.get_by_role("link", name="Társas").click()
    expect(page.locator(".saved")).to_have_count(1)
    page.locator(".saved").get_by_text("Your move").click()
    assert screen.settle().table_id == table


def test_the_set_up_page_takes_names_colours_bots_order_and_options(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new/burger")
    page.fill("[name=name-0]", " Zsófi ")
    page.select_option("[name=kind-1]", "person")
    page.fill("[name=name-1]", "Ödön")
    page.locator(".seat-rows li").nth(0).get_by_label("Yellow star").check()
    page.locator(".seat-rows li").nth(2).get_by_label("Move this seat up").click()
    page.get_by_label("Guests in all").select_option("20")
    page.get_by_label("Leaving STOP").select_option("gentle")
    page.get_by_role("button", name="Start the game").click()
    table = stored(server.db, screen.settle().table_id).table
    assert [(seat.name, seat.colour, seat.bot) for seat in table.seats] == [
        ("Zsófi", "yellow", None),
        ("Csipi", "red", "easy"),
        ("Ödön", "blue", None),
    ]
    assert table.options == {"guests": 20, "stop": "gentle"}


def test_one_click_starts_the_quick_game(screen, server):
    screen.page.goto(server.url)
    screen.page.get_by_role("button", name="Quick game").click()
    screen.give_a_name()
    record = httpx.get(f"{server.url}/tables/{screen.settle().table_id}/record").json()
    assert record["edition"]["name"] == "house"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games())
def test_no_page_shows_an_editions_id(game, language, server):
    spec = all_games()[game]
    with httpx.Client(base_url=server.url, headers={"Accept-Language": language}, timeout=30) as client:
        made = client.post(f"/new/{game}", data=form("A", "B", edition="reference", **{"kind-1": "open"}))
        lobby = made.headers["location"]
        guides = [f"/rules/{game}", f"/print/{game}", *(f"/games/{game}/{name}" for name in spec.pages())]
        at_table = [f"{path}?table={lobby.split('/')[-1]}" for path in guides]
        table = f"/tables/{seed_table(server.db, game, ['A', 'B'])}"
        record = json.dumps({"game": game, "players": ["A", "B"], "moves": []})
        replay = client.post("/replay", files={"record": record}).headers["location"]
        pages = {
            spec.default_edition: [f"/new/{game}", f"/learn/{game}/1", *guides],
            "reference": [lobby, table, replay, *at_table],
        }
        for name, paths in pages.items():
            words = spec.shelf(Voice(language=language))[name]
            for path in paths:
                text = html.unescape(re.sub("<[^>]*>", " ", client.get(path).text))
                assert words.title in text and words.line in text, path
                assert not set(text.split()) & set(spec.shipped_editions()), path


@pytest.mark.parametrize("script", [True, False], ids=["with script", "without"])
def test_five_players_are_offered_twenty_guests_and_keep_their_own_choice(script, screens, server):
    page = screens(server, java_script_enabled=script).page
    page.goto(f"{server.url}/new/burger")
    guests, suggestion = page.get_by_label("Guests in all"), page.get_by_text("we suggest 20 guests")
    page.select_option("[name=kind-3]", "easy")
    expect(suggestion).to_be_hidden()
    guests.select_option("16")
    page.select_option("[name=kind-4]", "easy")
    expect(guests).to_have_value("16")
    expect(suggestion).to_be_hidden()
    guests.select_option(label="12 guests")
    expect(suggestion).to_be_visible()
    expect(guests).to_have_value("")
    button = page.get_by_role("button", name="Play with 20 guests")
    expect(button).to_have_count(int(script))
    if script:
        button.press("Enter")
        expect(guests).to_have_value("20")
        expect(guests).to_be_focused()
        expect(suggestion).to_be_hidden()


def form(*names, **more):
    colours = ["red", "blue", "yellow", "green", "purple", "orange"]
    fields = {}
    for seat, name in enumerate(names):
        fields |= {f"kind-{seat}": "person", f"name-{seat}": name, f"colour-{seat}": colours[seat]}
    return fields | more


def test_the_seat_order_can_be_drawn_by_lot(server):
    def order(**lot):
        made = httpx.post(f"{server.url}/new/burger", data=form("A", "B", "C", **lot))
        return [seat.name for seat in stored(server.db, made.headers["location"].split("/")[-1]).table.seats]

    assert order(lot="on") == seeded_dice().sample("ABC", 3) != order()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (form("Anna"), "This game takes 2 to 5 players, not 1."),
        (form(*"ABCDEF"), "This game takes 2 to 5 players, not 6."),
        (form("Anna", "  "), "The name of player 2 is empty."),
        (form("Anna", "Anna "), "reads the same as"),
        (form("Anna", "B" * 61), "longer than 60 characters"),
        (form("Anna", "Béla", **{"colour-1": "red"}), "Player 2 has the same colour"),
        (form("Anna", "Béla", **{"colour-1": "mauve"}), "There is no colour “mauve”"),
        (form("Anna", "Béla", **{"kind-1": "genius"}), "There is no bot “genius”"),
        (form("Anna", "Béla", **{"option-gests": "12"}), "did you mean “guests”?"),
        (form("Anna", "Béla", **{"option-guests": "99"}), "from 12 to 48"),
        (form("Anna", "Béla", position='{"guests": {"L4": "g01"}}'), "the queue has a gap at K4"),
        (form("Anna", "Béla", position="{guests}"), "The position is not valid JSON"),
    ],
)
def test_a_bad_set_up_is_shown_again_with_its_cause(fields, cause, server):
    answer = httpx.post(f"{server.url}/new/burger", data=fields)
    assert answer.status_code == 422
    assert cause in answer.text
    assert f'value="{fields["name-0"]}"' in answer.text


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/tables/no-such-table", 404, "There is no such table."),
        ("/tables/%00/record", 404, "There is no such table."),
        ("/new/chess", 422, "There is no game “chess”"),
        ("/nowhere", 404, "There is no such page."),
        ("/static/..%2Fapp.py", 404, "There is no such page."),
    ],
)
def test_a_wrong_address_names_its_cause(path, status, cause, server):
    answer = httpx.get(server.url + path)
    assert (answer.status_code, cause in answer.text) == (status, True)


def test_every_answer_carries_a_strict_content_security_policy(server):
    for path in ("/", "/new/goals", "/nowhere", "/static/table.js"):
        policy = httpx.get(server.url + path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
