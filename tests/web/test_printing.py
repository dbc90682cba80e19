import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.paper import Printout
from tests.support.seeding import seed_table
from tests.support.server import Server
from tests.support.strange import strange_edition


@pytest.mark.full
def test_a_tables_rules_lead_to_the_kit_of_its_own_edition(screen, server):
    table = seed_table(server.db, "burger", ["Anna", "Béla"], edition=strange_edition("corridor"))
    page = screen.page
    page.goto(f"{server.url}/rules/burger?table={table}")
    page.get_by_role("link", name="Print and play").click()
    page.get_by_label("Language of the kit").select_option("hu")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Save ink").check()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
    kit = Printout(download.value.path())
    assert download.value.suggested_filename == "burger-hu-letter-save-ink.pdf"
    assert "Kiadás: Corridor" in kit.texts[0] and round(kit.sizes[0][0]) == 216


@pytest.mark.parametrize("game", ["burger", "goals"])
def test_each_game_has_the_button(server, game):
    for address in ("/", f"/rules/{game}"):
        assert f'href="/print/{game}"' in httpx.get(server.url + address).text
    assert f'action="/print/{game}/kit.pdf"' in httpx.get(f"{server.url}/print/{game}").text


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("chess/kit.pdf", 404, "no such page"),
        ("burger/kit.pdf?paper=<a5>", 422, "no paper “&lt;a5&gt;”"),
        ("burger/kit.pdf?language=de", 422, "no language “de”"),
        # Only a shipped edition's name: a visitor never names a file.
        ("burger/kit.pdf?edition=pyproject.toml", 422, "no edition “pyproject.toml”"),
    ],
)
def test_a_wrong_choice_is_named(server, address, status, cause):
    answer = httpx.get(f"{server.url}/print/{address}")
    assert answer.status_code == status and cause in answer.text


@pytest.mark.full
def test_the_page_is_accessible(screen, server):
    screen.page.goto(f"{server.url}/print/goals")
    assert Axe().run(screen.page).violations_count == 0


@pytest.mark.full
def test_only_a_new_kit_counts_against_a_visitors_allowance(tmp_path):
    with Server(tmp_path / "games.db", "--proxy", "127.0.0.1", "--limit", "kits-an-hour=1") as server:
        answers = [
            httpx.get(f"{server.url}/print/burger/kit.pdf?paper={paper}", timeout=120)
            for paper in ("a4", "a4", "letter")
        ]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[0].content == answers[1].content
