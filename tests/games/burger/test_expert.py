from random import Random

import pytest

import tarsas
from tarsas.bots.arena import play_out
from tarsas.games import begin
from tarsas.games.burger import SPEC
from tarsas.games.burger.bots.crowd import crowd_of
from tarsas.games.burger.bots.features import see
from tarsas.games.burger.bots.forecast import trained_network
from tarsas.games.burger.bots.plays import next_turn
from tarsas.search.claims import ClaimsNetwork, Inputs
from tarsas.words.voice import Voice
from tests.support.playing import NAMES, play, start
from tests.support.strange import strange_edition

COACH, EXPERT = SPEC.coach(), tarsas.new_bot("expert", seed=1)
COFFEE, ICE_CREAM, COLA, FRIES, SALAD, HAMBURGER = "g01", "g02", "g03", "g04", "g10", "g35"
WHOLE_HAMBURGER = dict.fromkeys(["bun", "patty", "lettuce", "ketchup", "mustard"], 1)
KITCHENS = ["corridor", "ten-tills", "csarda"]


def table(guests, *players, **options):
    return start("burger", len(players), None, options, {"guests": guests, "to_come": 0, "players": players})


def turn(game, roll):
    game.play(f"roll {roll}")
    moves = []
    while game.actor == 0:
        moves.append(EXPERT.choose(game))
        game.play(moves[-1])
    return moves


def moments(game, level, one_in):
    """Some positions of a game between bots of this level, and its last."""
    rng, bot = Random(1), tarsas.new_bot(level, seed=1)
    while game.actor is not None:
        if rng.randrange(one_in) == 0:
            yield game
        game.play(game.draw(rng) if game.actor == "chance" else bot.choose(game))
    yield game


def test_it_pushes_out_the_guest_that_a_rival_is_about_to_serve():
    game = table({"J5": HAMBURGER, "G7": COLA}, {"at": "C9"}, {"at": "F4", "hand": WHOLE_HAMBURGER})
    assert turn(game, roll=1) == ["call 5"]


def test_it_sees_the_point_of_shutting_a_rival_in_on_stop():
    game = table({"H5": HAMBURGER}, {"at": "C9", "served": [COLA]}, {"at": "STOP", "hand": WHOLE_HAMBURGER})
    blocked = play(game.copy(), "roll 1", "move B9")
    aside = play(game.copy(), "roll 1", "move C10")
    assert COACH.chances(blocked)[0] > COACH.chances(aside)[0]


def test_it_blocks_the_till_of_a_rival_whom_it_cannot_catch():
    players = {"at": "E3", "served": [COLA]}, {"at": "C10", "hand": WHOLE_HAMBURGER}
    assert turn(table({"G7": HAMBURGER}, *players), roll=4) == ["move E7"]


def test_it_sends_a_rival_with_nothing_to_steal_to_stop():
    assert turn(table({"G5": SALAD}, {"at": "C5"}, {"at": "C6"}), roll=1) == ["move C6", "stop 1"]


@pytest.mark.parametrize("leader", [1, 2])
def test_it_goes_for_the_rival_who_would_overtake_it(leader):
    """Either rival could serve, but only one would win by it."""
    rivals = [{"at": "C6", "hand": {"coffee": 1}}, {"at": "C6", "hand": {"coffee": 1}}]
    rivals[leader - 1]["served"] = ["g17"]
    game = table({"G5": COFFEE}, {"at": "C5", "served": ["g27"]}, *rivals)
    assert turn(game, roll=1) in (["move C6", f"steal {leader} coffee"], ["move C6", f"stop {leader}"])


def test_it_walks_to_start_to_trade_twice():
    hand = {"cola": 2, "fries": 2, "bun": 1, "patty": 1, "lettuce": 1}
    game = table({"G5": HAMBURGER}, {"at": "B2", "hand": hand}, {"at": "STOP"})
    assert turn(game, roll=1)[0] == "move START"
    assert game.view()["players"][0]["hand"] == WHOLE_HAMBURGER


@pytest.mark.parametrize(("served", "pushes"), [(([SALAD], []), True), (([], [COLA]), False)])
def test_it_ends_the_game_only_when_it_is_ahead(served, pushes):
    game = table({"J5": COFFEE}, {"at": "D8", "served": served[0]}, {"at": "STOP", "served": served[1]})
    assert (turn(game, roll=5) == ["call 5"]) == pushes


@pytest.mark.parametrize("name", ["corridor", "csarda", pytest.param("ten-tills", marks=pytest.mark.full)])
def test_it_beats_a_random_player_in_a_strange_kitchen(name):
    game = begin(SPEC.setup(strange_edition(name), NAMES[:2], {"scoring": "guests"}))
    play_out(game, [EXPERT, tarsas.new_bot("random", 1)], Random(1), max_moves=3000)
    assert game.view()["winners"] == [0]


@pytest.mark.full
@pytest.mark.parametrize(("name", "seats"), [("corridor", 2), ("corridor", 5), ("csarda", 3)])
def test_a_table_of_experts_finishes_in_a_strange_kitchen(name, seats):
    game = begin(SPEC.setup(strange_edition(name), NAMES[:seats]))
    assert play_out(game, [EXPERT] * seats, Random(1), max_moves=2500).actor is None


@pytest.mark.parametrize("name", ["reference", *KITCHENS])
def test_the_forecast_is_the_same_to_the_bit_in_any_order_of_adding(name):
    edition = strange_edition(name) if name in KITCHENS else SPEC.shipped_edition(name)
    network = trained_network()
    first, second, *mixing, last = network.weights
    weights = [first[::-1], second[::-1], *(matrix[::-1, ::-1] for matrix in mixing), last[:, ::-1]]
    backwards = ClaimsNetwork([matrix.copy() for matrix in weights])
    compared = 0
    for game in moments(begin(SPEC.setup(edition, NAMES[:4])), "easy", one_in=20):
        if game.state.phase == "roll":
            next_turn(game.state, found := [])
            inputs = see(crowd_of(game.state), found)
            assert (backwards.claims(inputs) == network.claims(inputs)).all()
            alone = Inputs(*(part[..., -1:].copy() for part in inputs))
            assert (network.claims(alone) == network.claims(inputs)[..., -1:]).all()
            compared += 1
    assert compared


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [("reference", 3, {"guests": 15}), ("corridor", 5, {"stop": "gentle"}), ("csarda", 2, {})],
)
def test_the_coach_speaks_at_every_kind_of_moment_and_changes_nothing(name, seats, options, full):
    edition = strange_edition(name) if name in KITCHENS else SPEC.shipped_edition(name)
    for game in moments(
        begin(SPEC.setup(edition, NAMES[:seats], options)), "random", one_in=6 if full else 20
    ):
        before, chances = game.view(), COACH.chances(game)
        assert (len(chances), sum(chances)) == (seats, pytest.approx(1))
        assert min(chances) >= 0
        if isinstance(game.actor, int):
            move = Random(game.move_count).choice(game.legal())
            weighed = COACH.weigh(game, move, Random(1))
            assert move in weighed
            assert all(other in game.legal() and 0 <= chance <= 1 for other, chance in weighed.items())
            assert COACH.reason(game, move, Voice(NAMES)).endswith(".")
        assert game.view() == before
    assert [seat for seat, chance in enumerate(chances) if chance] == before["winners"]


def test_a_review_never_faults_a_hint():
    for game in moments(start("burger"), "medium", one_in=20):
        if isinstance(game.actor, int):
            hint = EXPERT.choose(game)
            assert list(COACH.weigh(game, hint, Random(1))) == [hint]


def test_walking_past_the_winning_guest_is_costly():
    players = {"at": "E5", "hand": {"coffee": 1}}, {"at": "F4", "hand": {"coffee": 1}}
    weighed = COACH.weigh(play(table({"G5": COFFEE}, *players), "roll 1"), "move D5", Random(1))
    assert weighed["move F5"] == 1
    assert weighed["move D5"] < 0.5


@pytest.mark.parametrize("guests", [[COFFEE], [COFFEE, ICE_CREAM, COLA, FRIES, "g05", "g06"]])
def test_a_player_who_cannot_catch_up_has_no_chance(guests):
    places = dict(zip(["G4", "G5", "G6", "G7", "K4", "K5"], guests, strict=False))
    assert COACH.chances(table(places, {}, {"served": ["g43", "g08"]})) == [0, 1]
    assert 0 < COACH.chances(table(places, {}, {"served": ["g43"]}, scoring="guests"))[0] < 0.5
