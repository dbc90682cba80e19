from random import Random

import pytest

import tarsas
from tarsas.bots.arena import play_out

every_level = pytest.mark.parametrize("level", ["easy", "medium", "expert"])

COFFEE, COLA, SALAD, HAMBURGER = "g01", "g03", "g10", "g35"
WHOLE_HAMBURGER = dict.fromkeys(["bun", "patty", "lettuce", "ketchup", "mustard"], 1)

CORRIDOR = """
format = 1
game = "burger"
name = "corridor"
[board]
grid = '''
START . . . . . . . . . . . . . . . . . . tea
STOP  . jam . . . . . . TILL - - - - - - - - - -
'''
start_exit = "A2"
stop_exit = "B2"
[menu]
tea = { price = PRICE, needs = ["tea"] }
jam = { price = 0, needs = ["jam", "jam", "jam"] }
[guests]
a = ["tea"]
b = ["tea", "jam"]
c = ["jam"]
"""


def table(guests, *players, **options):
    position = {"guests": guests, "to_come": 0, "players": list(players)}
    return tarsas.new_game("burger", list("ABCDE"[: len(players)]), "reference", options, position)


def turn(level, game, roll=None):
    """The moves that seat 0's bot makes until the next roll."""
    if roll:
        game.play(f"roll {roll}")
    bot, moves = tarsas.new_bot(level, seed=1), []
    while game.actor == 0:
        moves.append(bot.choose(game))
        game.play(moves[-1])
    return moves


@every_level
def test_it_serves_when_it_can(level):
    game = table({"G5": COFFEE, "G7": SALAD}, {"at": "E5", "hand": {"coffee": 1}}, {})
    assert turn(level, game, roll=3) == ["move F5"]


@every_level
def test_it_fetches_the_card_that_a_guest_wants(level):
    assert turn(level, table({"G5": COFFEE}, {"at": "D8"}, {}), roll=5) == ["move E10"]


@every_level
def test_it_calls_the_guest_whose_order_it_holds(level):
    game = table({"K4": COLA, "K6": HAMBURGER}, {"at": "D5", "hand": WHOLE_HAMBURGER}, {})
    assert turn(level, game, roll=1) == ["call 6"]


@every_level
def test_it_steals_the_card_that_it_lacks(level):
    rival = {"at": "C6", "hand": {"bun": 1, "fries": 2}}
    game = table({"G5": HAMBURGER}, {"at": "C5", "hand": WHOLE_HAMBURGER | {"bun": 0}}, rival)
    assert turn(level, game, roll=1) == ["move C6", "steal 1 bun"]


@every_level
def test_it_trades_spare_cards_and_keeps_the_rest(level):
    game = table({"G5": HAMBURGER}, {"hand": WHOLE_HAMBURGER | {"patty": 0, "cola": 1, "fries": 1}}, {})
    assert turn(level, game) == ["trade cola fries patty", "skip"]


def test_medium_sends_a_rival_with_nothing_to_steal_to_stop():
    assert turn("medium", table({"G5": SALAD}, {"at": "C5"}, {"at": "C6"}), roll=1) == ["move C6", "stop 1"]


def test_medium_pushes_out_the_guest_that_a_rival_is_about_to_serve():
    game = table({"J5": HAMBURGER, "G7": COLA}, {"at": "C9"}, {"at": "F4", "hand": WHOLE_HAMBURGER})
    assert turn("medium", game, roll=1) == ["call 5"]


def test_medium_robs_the_rival_who_is_about_to_serve():
    ready = {"at": "C6", "hand": WHOLE_HAMBURGER}
    harmless = {"at": "C4", "hand": {"bun": 1}}
    for rivals, seat in (((ready, harmless), 1), ((harmless, ready), 2)):
        move, theft = turn("medium", table({"G5": HAMBURGER}, {"at": "C5"}, *rivals), roll=1)
        assert move == "move C6"
        assert theft.startswith(f"steal {seat}")


@pytest.mark.parametrize(("scoring", "till"), [("revenue", "move F4"), ("guests", "move F6")])
def test_medium_plays_for_what_is_scored(scoring, till):
    """The cards fill one dear order, or two cheap ones."""
    hand = WHOLE_HAMBURGER | {"chicken": 1, "fries": 1}
    game = table(
        {"G4": "g43", "G6": "g17", "G7": "g11"}, {"at": "E5", "hand": hand | {"cola": 1}}, {}, scoring=scoring
    )
    assert turn("medium", game, roll=2) == [till]


@every_level
def test_bots_who_all_hold_the_last_order_do_not_wait_for_each_other(level):
    player = {"hand": WHOLE_HAMBURGER}
    game = table({"K5": HAMBURGER}, player | {"at": "B8"}, player | {"at": "E5"})
    assert play_out(game, [tarsas.new_bot(level, 1)] * 2, Random(1), max_moves=200).actor is None


class Idler:
    """A person who never calls or serves by choice, and sends whoever they meet to STOP."""

    def choose(self, game):
        legal = game.legal()
        rivals = [f"move {player['at']}" for player in game.view()["players"]]
        walks = [move for move in legal if move.startswith("move") and not move.startswith("move F")]
        meetings = [move for move in walks if move in rivals]
        return Random(game.move_count).choice(meetings or walks or [legal[0]])


@pytest.mark.parametrize("level", ["easy", "medium", pytest.param("expert", marks=pytest.mark.full)])
def test_a_bot_finishes_beside_a_person_who_never_helps(level, full):
    for seed in range(20 if full and level != "expert" else 2):
        game = tarsas.new_game("burger", ["Anna", "Robi"])
        play_out(game, [Idler(), tarsas.new_bot(level, seed)], Random(seed), max_moves=2500)
        assert game.view()["winners"] == [1]


@pytest.mark.parametrize("levels", [("easy", "easy"), ("medium", "medium"), ("easy", "medium", "medium")])
@pytest.mark.parametrize("price", ["0", "900000"])
def test_they_serve_in_a_kitchen_of_another_shape_at_any_prices(levels, price, tmp_path):
    edition = tmp_path / "corridor.toml"
    edition.write_text(CORRIDOR.replace("PRICE", price))
    served = 0
    for seed in range(4):
        game = tarsas.new_game("burger", list("ABC"[: len(levels)]), edition)
        play_out(game, [tarsas.new_bot(level, seed) for level in levels], Random(seed), max_moves=1000)
        assert game.actor is None
        served += sum(len(player["served"]) for player in game.view()["players"])
    assert served >= 4
