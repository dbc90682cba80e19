"""The public face of a game."""

import copy
import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import tarsas
from tarsas.core.errors import MalformedMove
from tarsas.reading.records import record_of
from tests.support.football import at_lineup, new_round
from tests.support.kitchen import kitchen
from tests.support.playing import play, play_randomly, player, refusal, start

GAMES = ["burger", "goals"]
# Prints a digest of every list of moves, view and bot's choice in a game of each kind.
DIGEST = """
import hashlib, random, tarsas
digest, rng, bot = hashlib.sha256(), random.Random(1), tarsas.new_bot("random", seed=1)
for name in ("burger", "goals"):
    game = tarsas.new_game(name, ["Anna", "Béla", "Cili"])
    while game.actor is not None:
        digest.update(repr((game.legal(), game.chances(), game.view(0))).encode())
        game.play(rng.choice(game.legal()) if game.actor == "chance" else bot.choose(game))
print(digest.hexdigest())
"""


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def test_the_package_exports_the_contract_alone():
    assert sorted(tarsas.__all__) == ["Game", "IllegalMove", "match_odds", "new_bot", "new_game"]
    assert isinstance(tarsas.new_game("burger", ["Anna", "Béla"]), tarsas.Game)
    assert issubclass(tarsas.IllegalMove, ValueError)


def test_playing_loads_no_web_sql_pdf_or_learning_library():
    code = "import sys, tarsas; tarsas.new_game('goals', ['A', 'B']); print(*sys.modules)"
    loaded = {module.partition(".")[0] for module in python(code).split()}
    heavy = {
        "starlette",
        "uvicorn",
        "websockets",
        "jinja2",
        "sqlalchemy",
        "alembic",
        "sqlite3",
        "psycopg",
        "typst",
        "numpy",
        "gymnasium",
        "pettingzoo",
        "pyspiel",
    }
    assert "tarsas" in loaded
    assert not loaded & heavy


def test_the_order_of_legal_moves_is_the_same_in_every_process():
    assert len({python(DIGEST, PYTHONHASHSEED=seed) for seed in ("1", "2")}) == 1


def test_bids_are_lazy_with_billions_in_cash():
    game = play(new_round({"cash": 10**15 + 1000}, {}), "enter", "enter")
    bids = game.legal()
    assert (len(bids), bids[0], bids[10**9], bids[-1]) == (
        10**12,
        "bid 1000",
        "bid 1000000001000",
        f"bid {10**15}",
    )
    assert bids.index("bid 7000000000000") == 7 * 10**9 - 1
    assert "has only" in str(refusal(game, f"bid {10**15 + 1000}"))
    assert tarsas.new_bot("random", seed=1).choose(game) in pickle.loads(pickle.dumps(game)).legal()


def test_bets_on_both_sides_are_lazy_too():
    bets = play(at_lineup({}, {}, {"cash": 10**12}), "skip", "skip").legal()
    assert (len(bets), bets[10**9 - 1], bets[-1]) == (2 * (10**9 - 1) + 1, "bet light 2000", "skip")


def test_two_dice_are_36_moves_of_weight_1():
    game = play(at_lineup(), "skip", "skip", "kickoff c1", "pass d1")
    assert game.chances() == {f"roll {a} {b}": 1 for a in range(1, 7) for b in range(1, 7)}


def test_a_forced_move_is_not_in_the_record():
    game = play(kitchen(), "roll 1")
    assert (player(game, 0, "at"), record_of(game)["moves"]) == ("B2", ["roll 1"])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copied_or_pickled_game_goes_on_by_itself(name, duplicate):
    # More moves than Python's recursion limit.
    game = play_randomly(
        start(name, 5, options={"guests": 48} if name == "burger" else None), Random(1), 1200
    )
    before, twin = game.view(0), duplicate(game)
    play_randomly(twin, Random(2), 200)
    assert (game.view(0), game.move_count, twin.move_count) == (before, 1200, 1400)
    play_randomly(game, Random(2), 200)
    assert (twin.view(0), record_of(twin)) == (game.view(0), record_of(game))


def empty(data):
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            empty(value)
        data.clear()


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("burger", {"guests": {"K4": "g01"}, "players": [{"hand": {"bun": 1}, "served": ["g02"]}, {}]}),
        ("goals", {"market": ["fw1"], "players": [{"stars": ["fw2"]}, {}]}),
    ],
)
def test_the_game_shares_no_data_with_its_caller(name, position):
    position, names = copy.deepcopy(position), ["Anna", "Béla"]
    game = tarsas.new_game(name, names, position=position)
    before = copy.deepcopy((game.view(0), record_of(game)))
    for data in (position, names, game.view(0), record_of(game)):
        empty(data)
    assert (game.view(0), record_of(game)) == before


@pytest.mark.parametrize("seat", [2, -1, "0", True, 0.0, "chance"])
def test_a_view_is_for_a_seat_or_a_spectator(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 1"):
        start("goals").view(seat)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("move", "shown"),
    [("dance", "dance"), ("", ""), (None, "None"), ("\x1b[2J", r"\x1b[2J"), ("x" * 99, "x" * 60 + "…")],
)
def test_text_that_is_no_move_is_malformed(name, move, shown):
    error = refusal(start(name), move)
    assert (type(error), str(error)) == (MalformedMove, f"“{shown}” is not a move of this game.")


def test_a_move_of_the_game_at_the_wrong_time_is_not_malformed():
    assert type(refusal(start("burger"), "roll 3")) is tarsas.IllegalMove


def test_no_move_follows_the_end():
    game = play(kitchen("C5", guests={"J4": "g01"}), "roll 1", "call 4")
    assert (str(refusal(game, "roll 1")), game.chances()) == ("The game is over.", {})
