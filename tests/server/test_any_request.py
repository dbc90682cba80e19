"""Fuzzing: whatever body the server is sent, it does what was asked or says what is wrong."""

import json
from pathlib import Path

import httpx
import pytest

from tests.support.api import ApiTable, error
from tests.support.spoiling import JSON_VALUES, missave, mistype, spoil, tries

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=30) as client:
        yield client
    assert "Traceback" not in server.output()


def damaged(data, rng):
    if rng.random() < 0.6:
        return json.dumps(spoil(json.loads(json.dumps(data)), rng, JSON_VALUES)).encode()
    return missave(mistype(json.dumps(data), rng), rng)


def test_a_damaged_request_for_a_table_opens_one_or_is_refused(client, full):
    seats, statuses = [{"name": "Anna"}, {"name": "Béla", "bot": None}], set()
    for rng in tries(300 if full else 50):
        game, options = rng.choice([("burger", {"guests": 13, "stop": "gentle"}), ("goals", {"target": 9})])
        wanted = {"game": game, "seats": seats, "options": options, "edition": "reference"}
        answer = client.post("/api/tables", content=damaged(wanted, rng))
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            assert client.get(answer.headers["location"]).json()["actor"] in (0, 1)
        else:
            assert error(answer, 422)
    assert statuses == {201, 422}


@pytest.mark.parametrize("game", ["burger", "goals"])
def test_a_damaged_move_is_played_or_changes_nothing(game, client, server, full):
    table, statuses = ApiTable.create(server, game), set()
    for rng in tries(150 if full else 15):
        if table.state()["actor"] is None:
            table = ApiTable.create(server, game)
        seat, move, version = table.next_move(rng)
        answer = client.post(
            f"{table.path}/moves",
            content=damaged({"move": move, "version": version}, rng),
            headers={"Authorization": f"Bearer {table.tokens[seat]}"},
        )
        statuses.add(answer.status_code)
        if answer.status_code != 200:
            assert error(answer, answer.status_code)
            assert table.send(seat, move, version).status_code == 200
    assert {422} <= statuses <= {200, 409, 422}


@pytest.mark.full
@pytest.mark.parametrize("game", ["burger", "goals"])
def test_a_damaged_set_up_form_opens_a_table_or_is_shown_again(game, client):
    edition, statuses = (SAMPLES / f"{game}-edition-1.toml").read_text("utf-8"), set()
    for rng in tries(50):
        fields = {
            "edition": "/own",
            "edition-text": edition,
            "position": " ",
            rng.choice(("preview", "lot")): "",
        }
        for seat, colour in enumerate(("red", "blue")):
            fields |= {f"kind-{seat}": "person", f"name-{seat}": colour, f"colour-{seat}": colour}
        key, files = rng.choice([*fields, "option-guests", "option-target", "edition-text"]), {}
        if rng.random() < 0.3:
            files["edition-file"] = ("my.toml", missave(mistype(edition, rng), rng))
        else:
            fields[key] = mistype(fields.get(key, "12"), rng)
        answer = client.post(f"/new/{game}", data=fields, files=files, follow_redirects=True)
        statuses.add(answer.status_code)
        assert "/tables/" in answer.url.path or 'name="edition-text"' in answer.text
    assert statuses == {200, 422}
