"""Each viewer reads the table in their own language."""

import re

from playwright.sync_api import expect

from tests.support.decisions import CLUB, DECISIONS, RIVAL
from tests.support.seeding import person, seed_table

BELA = "the-device-token-of-bela-0000000"
ENGLISH = re.compile(
    r"\b(the|and|you|your|with|for|from|of|to|this|each|game|cards?|field|play|move)\b", re.I
)
ALL_WORDING = """() => [
    ...[...document.querySelectorAll("body, dialog, svg title")].map((part) => part.textContent),
    ...[...document.querySelectorAll("*")].flatMap((part) =>
        ["title", "aria-label", "placeholder", "data-sure"].map((name) => part.getAttribute(name) ?? "")
    ),
].join(" ")"""


def english_on(page):
    text = page.evaluate(ALL_WORDING)
    return sorted({text[max(0, word.start() - 20) : word.end() + 20] for word in ENGLISH.finditer(text)})


def test_no_english_is_left_on_any_page(screens, server, full):
    screen = screens(server, locale="hu-HU")
    page = screen.page
    for decision in DECISIONS if full else DECISIONS[3::8]:
        screen.open(seed_table(server.db, decision.game, decision.players, decision.position, decision.moves))
        assert (decision.name, english_on(page)) == (decision.name, [])
    pages = ["/", "/replay", "/nowhere", f"/tables/{screen.table_id}/log"]
    for path in (
        *pages,
        *(f"/{kind}/{game}" for kind in ("new", "rules", "learn") for game in ("burger", "goals")),
    ):
        page.goto(server.url + path)
        assert (path, page.get_attribute("html", "lang"), english_on(page)) == (path, "hu", [])


def test_two_viewers_of_one_table_each_read_their_own_language_and_can_change_it(screens, server):
    table = seed_table(
        server.db, "goals", ["Anna", person("Béla", BELA)], {"round": 2, "players": [CLUB, RIVAL]}
    )
    anna, bela = (
        screens(server, locale="de-DE").open(table),
        screens(server, BELA, locale="hu-HU").open(table),
    )
    anna.press("Enter")
    expect(anna.page.locator("#log")).to_contain_text("Anna pays $1,000")
    expect(bela.page.locator("#log")).to_contain_text(re.compile(r"Anna.*1\s?000\s\$"))
    bela.wait_for_my_move()
    bela.page.locator('#column [data-move="go 1"]').click()
    bela.expect_toast("Most nem")

    bela.page.locator('[data-open="menu"]').click()
    bela.page.locator('[data-cookie="language"]').select_option("en")
    expect(bela.page.locator("#bar h2")).to_have_text("Béla, bid for the first move?")


def test_a_refused_set_up_is_explained_in_hungarian_with_its_own_quotation_marks(screens, server):
    page = screens(server, locale="hu-HU").page
    page.goto(f"{server.url}/new/burger")
    for seat in (0, 1):
        page.fill(f"[name=name-{seat}]", "Ödön")
    page.locator(".setup > .row button").click()
    expect(page.locator(".problem")).to_contain_text("„Ödön”")
    assert english_on(page) == []
