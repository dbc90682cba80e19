"""The conformance cases: records, each with what must hold after its moves."""

import json
from pathlib import Path

import pytest

import tarsas
from tests.support.playing import refusal, replay

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['about']}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.json"))
    for case in json.loads(path.read_text("utf-8"))
]


def by_key(view, expected):
    """The part of a view that a case speaks of: by key at the top, and inside `players` and `match`."""
    part = {key: view[key] for key in expected}
    if "players" in part:
        pairs = zip(part["players"], expected["players"], strict=True)
        part["players"] = [{key: player[key] for key in keys} for player, keys in pairs]
    if part.get("match") and expected["match"] is not None:
        part["match"] = {key: part["match"][key] for key in expected["match"]}
    return part


def in_order(view):
    """The order within `stars` and `market` is free."""
    view = {key: sorted(value) if key in ("stars", "market") else value for key, value in view.items()}
    return view | {"players": list(map(in_order, view["players"]))} if "players" in view else view


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    game, expect = replay(case), case["expect"]
    assert expect.keys() <= {"actor", "legal", "view", "refused", "dark_wins"}
    if "actor" in expect:
        assert game.actor == expect["actor"]
    if "legal" in expect:
        assert set(game.legal()) == set(expect["legal"])
    if "view" in expect:
        assert in_order(by_key(game.view(None), expect["view"])) == in_order(expect["view"])
    if "dark_wins" in expect:
        assert tarsas.match_odds(game) == pytest.approx(expect["dark_wins"], abs=1e-6)
    for move in expect.get("refused", ()):
        refusal(game, move)


def test_both_games_have_cases():
    assert {case.values[0]["game"] for case in CASES} == {"burger", "goals"}
