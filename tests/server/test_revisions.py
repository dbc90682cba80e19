"""A game whose rules have been revised. In Pig's second revision, nobody may hold a pot under 10."""

import json

import httpx
import pytest

from tarsas.web.serving.guards import UPLOAD_PATH
from tests.support.api import ApiTable, request
from tests.support.command import tarsas
from tests.support.server import Server, wait_until
from tests.support.third_games import EXAMPLE, install

REVISED = """
from dataclasses import replace

from tarsas.core.rules import Phase
from tarsas.spec import GameSpec
from tarsas_pig import rules


def choices(state):
    return rules.CHOICES if state.pot >= 10 else ("again",)


def words():
    from tarsas_pig.words import Narrator

    return Narrator


def by_revision(game, rng):
    return "hold" if game.setup.rules.revision == 1 else "again"


def strategies():
    return {"expert": by_revision}


PHASES = {**rules.RULES.phases, "choose": Phase(choices, rules.choose)}
SECOND = replace(rules.RULES, revision=2, phases=PHASES)
SPEC = GameSpec(
    __name__, SECOND, "Pig", "Anonymous", earlier_rules=[rules.RULES], words=words, strategies=strategies
)
"""
SMALL_HOLDS = {"game": "pig", "players": ["Anna", "Béla"], "moves": ["roll 2", "hold", "roll 3", "hold"]}
AGAINST_AN_EXPERT = [{"name": "Anna"}, {"name": "Béla", "bot": "expert"}]


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return install(EXAMPLE, tmp_path_factory.mktemp("before"))


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    return install(EXAMPLE, tmp_path_factory.mktemp("after"), {"__init__.py": REVISED})


def replayed(folder, installed, **record):
    (folder / "game.json").write_text(json.dumps(SMALL_HOLDS | record))
    return tarsas("replay", folder / "game.json", **installed)


def hold_to_the_end(table):
    """Gives the record, and the least pot that Anna was asked about."""
    pots = []
    while (state := table.state(0))["actor"] is not None:
        if state["legal"]:
            pots.append(state["view"]["pot"])
            assert table.send(0, "hold", state["version"]).status_code == 200
        wait_until(lambda: table.state()["actor"] != 1, "the expert")
    return request(table.server, "GET", f"{table.path}/record").json(), min(pots)


def test_a_record_replays_by_its_own_revision(before, after, tmp_path):
    assert replayed(tmp_path, after).stdout == replayed(tmp_path, before).stdout != ""
    assert "Move 2 of the record" in replayed(tmp_path, after, rules=2).stderr
    assert "revision 2 of the rules needs a newer version" in replayed(tmp_path, before, rules=2).stderr


def test_a_stored_table_goes_on_by_its_own_revision_and_a_new_one_by_the_newest(before, after, tmp_path):
    with Server(tmp_path / "games.db", env=before) as server:
        stored = ApiTable.create(server, "pig", AGAINST_AN_EXPERT)
    with Server(tmp_path / "games.db", env=after) as server:
        record, least_pot = hold_to_the_end(stored.through(server))
        assert record["rules"] == 1 and least_pot < 10
        # The expert thinks in a worker process, which must have been given the same rules.
        assert "again" not in record["moves"]
        record, least_pot = hold_to_the_end(ApiTable.create(server, "pig", AGAINST_AN_EXPERT))
        assert record["rules"] == 2 and least_pot >= 10
        assert "Traceback" not in server.output()


def test_an_uploaded_record_is_played_on_by_its_own_revision(after, tmp_path):
    with (
        Server(tmp_path / "games.db", env=after) as server,
        httpx.Client(base_url=server.url, timeout=30) as browser,
    ):
        shelved = browser.post(UPLOAD_PATH, files={"record": ("pig.json", json.dumps(SMALL_HOLDS))})
        people = {"step": "4", "kind-0": "person", "kind-1": "person"}
        fresh = browser.post(f"{shelved.headers['location']}/play-on", data=people)
        record = browser.get(f"{fresh.headers['location']}/record").json()
        assert (record["rules"], record["moves"][:4]) == (1, SMALL_HOLDS["moves"])
