"""Choosing, uploading and previewing an edition on the set-up page, and playing a strange one."""

import html
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tarsas.games import all_games, find_game
from tarsas.web.serving.guards import LARGEST_EDITION
from tarsas.words.voice import Voice
from tests.support.playing import edition_data
from tests.support.seeding import seed_table, stored
from tests.support.strange import STRANGE, as_toml, strange_edition

SAMPLE = (Path(__file__).parents[1] / "samples" / "burger-edition-1.toml").read_text("utf-8")
TWO = {"kind-0": "person", "name-0": "Anna", "colour-0": "red"}
TWO |= {"kind-1": "person", "name-1": "Béla", "colour-1": "blue"}


def upload(page, data):
    page.set_input_files("[name=edition-file]", {"name": "my.toml", "mimeType": "text/plain", "buffer": data})


def test_an_uploaded_edition_is_mended_previewed_and_played_and_nothing_typed_is_lost(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new/burger")
    page.fill("[name=name-0]", "Zsófi")
    page.get_by_label("Leaving STOP").select_option("gentle")
    page.get_by_role("radio", name="Your own, from a file").check()
    upload(page, b" " * (LARGEST_EDITION + 1))
    assert "larger than 512 KiB" in page.eval_on_selector("[type=file]", "(it) => it.validationMessage")
    sound = "\n" + SAMPLE.replace("TILL   TILL", "-      -")
    upload(page, sound.replace('g03 = ["cola"]', 'g03 = ["kóla"]').replace("\n", "\r\n").encode("cp1250"))
    expect(page.locator(".findings")).to_contain_text("guests.g03: “kóla” is not on the menu")
    page.locator("[data-line]").click()
    page.keyboard.type('g03 = ["cola"]')
    page.get_by_role("button", name="Check and preview").click()
    expect(page.locator("#components .deck").last.locator("li")).to_have_count(48)
    expect(page.locator("[name=edition-text]")).to_have_value(sound)
    expect(page.get_by_label("Guests in all").locator("option:checked")).to_have_text("6 guests")
    page.press("[name=name-0]", "Enter")
    table = stored(server.db, screen.settle().table_id).table
    assert (table.seats[0].name, table.options) == ("Zsófi", {"stop": "gentle"})
    expect(page.locator(".diner [id^=lane-]")).to_have_count(2)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game, spec in all_games().items() for name in spec.shipped_editions()]
)
def test_each_shipped_edition_is_offered_previewed_and_played(game, name, server):
    url, fields = f"{server.url}/new/{game}", TWO | {"edition": name}
    with httpx.Client(verify=False, follow_redirects=True, timeout=30) as client:
        shown = client.post(url, data=fields | {"preview": ""}).text
        assert f'value="{name}" checked>' in shown and 'id="components"' in shown
        table = client.post(url, data=fields).url.path.split("/")[-1]
        rules = client.get(f"{server.url}/rules/{game}?table={table}").text
    words = find_game(game).shelf(Voice())[name]
    assert all(
        f"<bdi>{words.title}</bdi>" in page and words.line in html.unescape(page) for page in (shown, rules)
    )


@pytest.mark.parametrize(
    ("fields", "file", "cause"),
    [
        ({"edition": "/own", "edition-text": ""}, None, "Choose an edition's file, or paste its text."),
        ({"edition": "/etc/passwd"}, None, "There is no edition “/etc/passwd”"),
        ({"edition": "/own", "edition-text": "</textarea>"}, None, "is not valid TOML"),
        ({"edition": "/own", "option-guests": "99"}, None, "from 12 to 48"),
        ({}, b"PK\3\4", "“my.toml” is a document or an archive"),
        ({}, b" " * (LARGEST_EDITION + 1), "“my.toml” is larger than 512 KiB"),
    ],
    ids=["none", "a path", "markup", "a stale option", "a document", "too large"],
)
def test_an_edition_that_cannot_be_used_gives_the_form_back_whole(fields, file, cause, server):
    fields = TWO | {"edition-text": SAMPLE} | fields
    files = file and {"edition-file": ("my.toml", file)}
    answer = httpx.post(f"{server.url}/new/burger", data=fields, files=files, verify=False)
    assert answer.status_code == 422 and answer.text.count("</textarea>") == 2
    shown = html.unescape(answer.text)
    assert cause in shown and 'value="Béla"' in shown and f"\n{fields['edition-text']}</textarea>" in shown
    assert ("<option selected>99<" in shown) == ("option-guests" in fields)


def test_problems_are_told_in_hungarian(server):
    text = as_toml(edition_data("goals", {"team.start_level": 7, "stars.gk1.price": 1500}))
    answer = httpx.post(
        f"{server.url}/new/goals",
        data=TWO | {"edition": "/own", "edition-text": text},
        headers={"Accept-Language": "hu"},
        verify=False,
    )
    assert "team.start_level: nagyobb, mint a top_level; legyen legfeljebb 6" in answer.text
    assert "stars.gk1.price: az összeg csak 1000 többszöröse lehet" in answer.text


OUTSIDE = """() => {
    const column = document.querySelector('.stage').getBoundingClientRect();
    return [...document.querySelectorAll('.stage svg:not(.star-card) text, .shelf > *')]
        .filter((part) => part.checkVisibility() && !part.closest('defs'))
        .filter((part) => part.getBoundingClientRect().right > column.right + 1)
        .map((part) => part.textContent);
}"""


@pytest.mark.full
@pytest.mark.parametrize("name", STRANGE)
def test_a_strange_edition_is_played_on_the_page_and_stays_within_it(name, screen, server):
    edition = strange_edition(name)
    screen.open(seed_table(server.db, edition.game, ["Anna", "Béla"], edition=edition))
    assert screen.play(decisions=8)
    assert screen.page.evaluate(OUTSIDE) == []
