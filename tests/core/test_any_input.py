"""A record with a value of any type or shape put anywhere is refused cleanly, or else plays and is told."""

import copy
import json
from functools import reduce
from random import Random

import pytest

from tarsas import IllegalMove
from tarsas.core.errors import BadInput
from tarsas.core.records import record_of
from tests.support.playing import edition_data, log_of, random_move, refusal, replay, start

DEEP = reduce(lambda inner, _: [inner], range(5000), [])
HUGE = 10**5000
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 100, 1000, -1000, 10**9, 10**18, HUGE, 1.5, float("nan"), float("inf")),
    *("", " ", "x", "{0}", "\0", "\ud800", "İ", "x" * 999, "skip", "START", "a1", "dark-goal", "fw1", "g01"),
    *([], [[]], [None], ["x", "x"], [{}], {}, {"": ""}, {"x": {}}, {1: 2}, {HUGE: 1}, {(): ()}, DEEP),
    *(b"x", {"x"}, range(3), object(), int, 1j),
]
POSITIONS = {
    "burger": {
        "turn": 1,
        "guests": {"H4": "g01", "K4": "g02"},
        "left": ["g03"],
        "to_come": 2,
        "players": [{"at": "C5", "hand": {"bun": 2}, "served": ["g04"]}, {}],
    },
    "goals": {
        "round": 2,
        "market": ["df1"],
        "players": [
            {"cash": 90_000, "victory": 5, "row": 1, "stars": ["fw1", "gk1"], "mission": "arena"},
            {},
        ],
    },
}
OPTIONS = {"burger": {"guests": 13, "stop": "gentle"}, "goals": {"target": 9, "exchange": "slow"}}


def record(game):
    label = {"name": {"en": "Name"}, "story": {"hu": "Mese"}, "symbol": "bun"}
    edition = edition_data(game, {"labels": {"fw1": label, "g01": copy.deepcopy(label)}})
    given = {"position": copy.deepcopy(POSITIONS[game]), "options": dict(OPTIONS[game]), "edition": edition}
    return {"format": 1, "rules": 1, "game": game, "players": ["Anna", "Béla"], "moves": [], **given}


def spoil(data, rng):
    """Replaces, removes or renames one entry, at any depth."""
    table, key = data, rng.choice([*data, "position", "edition", "edition", "edition"])
    while isinstance(table[key], dict | list) and table[key] and rng.random() < 0.85:
        table = table[key]
        key = rng.choice(list(table) if isinstance(table, dict) else range(len(table)))
    if rng.random() < 0.8:
        table[key] = rng.choice(ODD_VALUES)
    elif isinstance(table, dict) and rng.random() < 0.5:
        table[rng.choice([value for value in ODD_VALUES if type(value).__hash__])] = table.pop(key)
    else:
        del table[key]
    return data


@pytest.mark.parametrize("name", ["burger", "goals"])
def test_a_spoilt_record_is_refused_with_a_message_or_plays(name, full):
    outcomes = set()
    for seed in range(3000 if full else 300):
        rng = Random(seed)
        try:
            game = replay(spoil(record(name), rng))
        except (BadInput, IllegalMove) as error:
            assert str(error).isprintable(), seed
            assert len(str(error)) < 5000, seed
            outcomes.add("refused")
            continue
        while game.actor is not None and game.move_count < 60:
            log_of(game, random_move(game, rng))
        assert replay(json.loads(json.dumps(record_of(game)))).view(0) == game.view(0), seed
        outcomes.add("played")
    assert outcomes == {"refused", "played"}


@pytest.mark.parametrize("value", [DEEP, HUGE], ids=["deep", "huge"])
def test_a_value_that_python_cannot_print_is_still_refused(value):
    with pytest.raises(BadInput, match=r"guests: must be .* not “a huge"):
        start("burger", options={"guests": value})
    with pytest.raises(BadInput, match="rules: must be"):
        replay(record("goals") | {"rules": value})
    assert "is not a move" in str(refusal(start("goals"), value))
