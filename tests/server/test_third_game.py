"""The game of examples/pig joins by its own entry point. It has no art, coach, study, kit or encoding."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.api import ApiTable, request
from tests.support.command import TARSAS, environment
from tests.support.server import Server
from tests.support.third_games import EXAMPLE, RELEASED, install

PICTURE = """
{% from "picture_parts.svg" import panel, sheet with context %}
{% macro picture(view, drawn) %}{% call(part) sheet(300, 100) %}
{% if part == "drawing" %}
{{ panel(0, 300, 40, 0 in lit, 200) }}<text y="80">Pot: {{ view.pot }}</text>{% endif %}
{% endcall %}{% endmacro %}
"""


@pytest.fixture(scope="module", params=[EXAMPLE, RELEASED], ids=["declared", "as released"])
def project(request):
    return request.param


@pytest.fixture(scope="module")
def installed(project, tmp_path_factory):
    return install(project, tmp_path_factory.mktemp("pig"))


@pytest.fixture(scope="module")
def pig_server(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", env=installed) as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def run(installed, tmp_path):
    def run(*command, typed=""):
        settings = {"env": environment(**installed), "cwd": tmp_path, "timeout": 120}
        done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", **settings)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.mark.full
def test_it_is_played_from_the_home_page_to_its_result(pig_server, screens):
    screen = screens(pig_server)
    page = screen.page
    page.goto(pig_server.url)
    expect(page.get_by_text("Roll for as long as you dare")).to_be_visible()
    page.goto(f"{pig_server.url}/new/pig")
    with page.expect_navigation() as checked:
        page.get_by_role("button", name="Check and preview").click()
    assert checked.value.ok
    page.fill("[name=name-0]", "Anna")
    page.select_option("[name=kind-1]", "expert")
    page.get_by_role("button", name="Start the game").click()
    screen.play()
    expect(page.locator(".result h2")).to_contain_text("wins")
    assert any(re.search(r"banks \d+ points", line) for line in screen.log())


def test_it_is_played_through_the_api_and_no_page_links_to_what_it_lacks(pig_server):
    table = ApiTable.create(pig_server, "pig")
    while (state := table.state())["actor"] is not None:
        assert table.send(state["actor"], "hold", state["version"]).status_code == 200
    (winner,) = state["view"]["winners"]
    assert state["view"]["banked"][winner] >= 30

    seen, links = set(), {"/", f"/tables/{table.id}"}
    while links:
        seen.add(path := links.pop())
        answer = request(pig_server, "GET", path)
        assert answer.status_code < 400, path
        found = re.findall(r'href="(/[^"#&]*)"', answer.text)
        links |= {link for link in found if "pig" in link.split("?")[0] or table.id in link} - seen
    assert {"/new/pig", "/rules/pig", f"/tables/{table.id}/replay"} <= seen
    assert "This game has no lessons yet." in request(pig_server, "GET", "/learn/pig").text


@pytest.mark.full
def test_bots_play_it_and_the_levels_it_lacks_play_like_its_best(run):
    done = run(*TARSAS, "simulate", "pig", "--bots=expert,random", "--games=200", "--seed=1", "--workers=1")
    assert float(re.search(r"expert +(\d+)", done.stdout)[1]) > 130


@pytest.mark.full
def test_it_is_played_in_the_terminal_with_hints(run):
    done = run(
        *TARSAS, "play", "pig", "--name=Anna", "--seed=1", "--save=pig.json", typed="hint\nhold\n" * 40
    )
    assert "wins the game" in done.stdout
    assert "wins the game" in run(*TARSAS, "replay", "pig.json").stdout


@pytest.mark.full
def test_what_it_lacks_is_named(run):
    done = run(*TARSAS, "print", "pig", "-o", "pig.pdf")
    assert (done.returncode, done.stderr) == (1, "tarsas: Pig has no kit to print.\n")
    script = """
import tarsas, tarsas.envs.pettingzoo
print(tarsas.new_game("pig", ["Anna", "Béla"])._repr_svg_())
try:
    tarsas.envs.pettingzoo.env("pig")
except ValueError as error:
    print(error)
"""
    assert run(sys.executable, "-c", script).stdout.startswith("None\nPig offers no encoding")


@pytest.mark.full
def test_the_lab_reports_what_fits_any_game(run, tmp_path):
    done = run(*TARSAS, "lab", "pig", "--games=12", "--players=2", "--seed=1", "--workers=1")
    assert done.returncode == 0, done.stderr
    assert re.search("[1-9]\\+ of a player's decisions have a stake", done.stdout)
    assert "2 of 2 mechanisms in use" in done.stdout and "Trivial" not in done.stdout
    assert "The lead changes hands" in (tmp_path / "lab-pig.html").read_text("utf-8")


def test_a_picture_is_all_the_art_that_it_needs_to_bring(project, tmp_path):
    installed = install(project, tmp_path, {"art/templates/picture.svg": PICTURE})
    with Server(tmp_path / "games.db", env=installed) as server:
        for path in ("/", "/static/game-pig.css", f"/tables/{ApiTable.create(server, 'pig').id}"):
            assert request(server, "GET", path).status_code == 200, path
    script = "import tarsas; print(tarsas.new_game('pig', ['Anna', 'Béla'])._repr_svg_())"
    svg = subprocess.check_output([sys.executable, "-c", script], env=environment(**installed))
    assert {"Anna", "Pot: 0", "First to 30"} <= set(ElementTree.fromstring(svg).itertext())
