"""Games, players, options and positions: what is taken, and what is refused with its cause."""

import re

import pytest

from tarsas import new_game
from tests.support.playing import NAMES, player

TWO = NAMES[:2]
ON_K4 = {"guests": {"K4": "g01"}}


def refused(cause):
    return pytest.raises(ValueError, match=re.escape(cause))


def first(**keys):
    return {"players": [keys, {}]}


@pytest.mark.parametrize(
    ("game", "cause"),
    [("burgr", "did you mean “burger”?"), (None, "choose from burger, goals"), ([], "no game")],
)
def test_an_unknown_game_is_refused(game, cause):
    with refused(cause):
        new_game(game, TWO)


@pytest.mark.parametrize(
    ("game", "players", "cause"),
    [
        ("burger", ["Anna"], "takes 2 to 5 players, not 1"),
        ("burger", NAMES, "takes 2 to 5 players, not 6"),
        ("goals", [], "takes 2 to 6 players, not 0"),
        ("goals", [*NAMES, "Gabi"], "takes 2 to 6 players, not 7"),
        ("goals", "AB", "must be a list of names"),
        ("goals", 2, "must be a list of names"),
        ("goals", set(TWO), "must be a list of names"),
        ("goals", ["Anna", ""], "player 2 is empty"),
        ("goals", [" \t\u200b", "Anna"], "player 1 is empty"),
        ("goals", ["Anna", None], "player 2 must be text"),
        ("goals", ["Anna", "Anna"], "“Anna” is repeated"),
        ("goals", ["Anna", " Anna "], "“Anna” is repeated"),
        ("goals", ["Béla", "Be\u0301la"], "“Béla” is repeated"),
        ("goals", ["Anna", "B" * 61], "longer than 60"),
        ("goals", ["Anna", "Bé\nla"], "control character"),
        ("goals", ["Anna", "B\ud800"], "control character"),
    ],
)
def test_bad_players_are_refused(game, players, cause):
    with refused(cause):
        new_game(game, players)


def test_names_are_kept_as_typed():
    names = ['<b>Ödön</b> & "Zsófi"', "{name} %s", "anna", "Anna", "Ánna"]
    assert [entry["name"] for entry in new_game("burger", names).view(None)["players"]] == names


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("burger", {"guest": 12}, "unknown key “guest”; did you mean “guests”?"),
        ("burger", {"target": 9}, "unknown key “target”"),
        ("burger", {"guests": 11}, "guests: must be from 12 to 48, not 11"),
        ("burger", {"guests": 49}, "guests: must be from 12 to 48, not 49"),
        ("burger", {"guests": "12"}, "guests: must be a whole number"),
        ("burger", {"guests": True}, "guests: must be a whole number"),
        ("burger", {"scoring": "tips"}, "scoring: must be 'revenue' or 'guests', not “tips”"),
        ("burger", {"stop": 1}, "stop: must be 'strict' or 'gentle'"),
        ("goals", {"target": 10}, "target: must be 9 or 11, not “10”"),
        ("goals", {"exchange": "fast"}, "exchange: must be 'standard' or 'slow'"),
        ("goals", ["target"], "must be a table of keys and values"),
        ("goals", {9: "target"}, "unknown key “9”"),
    ],
)
def test_bad_options_are_refused(game, options, cause):
    with refused(cause):
        new_game(game, TWO, options=options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({}, "no guest is on the board"),
        ({"guests": {"K4": "g01", "K5": "g01"}}, "g01 is in two places"),
        (ON_K4 | {"left": ["g01"]}, "g01 is in two places"),
        (ON_K4 | {"players": [{"served": ["g02"]}] * 2}, "g02 is in two places"),
        ({"guests": {"K4": "g49"}}, "there is no guest “g49”"),
        ({"guests": {"L4": "g01"}}, "a gap at K4"),
        ({"guests": {"G5": "g03", "K5": "g01", "M5": "g02"}}, "a gap at L5"),
        ({"guests": {"G4": "g01", "J4": "g02"}}, "two guests are at the counter in column 4"),
        ({"guests": {"K3": "g01"}}, "“K3” is not a place in a queue"),
        ({"guests": {"K4": "g01", "k4": "g02"}}, "is given twice"),
        (ON_K4 | first(at="G4"), "players[0].at: “G4” is off the board"),
        (ON_K4 | first(at="F1"), "players[0].at: “F1” is off the board"),
        (ON_K4 | first(hand={"pizza": 1}), "“pizza” is no ingredient"),
        (ON_K4 | first(hand={"bun": -1}), "players[0].hand.bun: must be greater than or equal to 0"),
        (ON_K4 | first(cash=1), "players[0]: unknown key “cash”"),
        (ON_K4 | {"players": [{}]}, "1 entries for 2 seats"),
        (ON_K4 | {"turn": 2}, "there is no seat 2"),
        (ON_K4 | {"to_come": 48}, "only 47 guests are left"),
        ([], "must be a table of keys and values"),
    ],
)
def test_an_impossible_kitchen_is_refused(position, cause):
    with refused(cause):
        new_game("burger", TWO, position=position)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (first(stars=["fw1"]) | {"market": ["fw1"]}, "fw1 is in two places"),
        ({"players": [{"stars": ["yo1"]}] * 2}, "yo1 is in two places"),
        (first(stars=["fw1", "fw1"]), "fw1 is in two places"),
        (first(stars=["fw99"]), "there is no star “fw99”"),
        (first(mission="tycon"), "did you mean “tycoon”?"),
        ({"market": ["yo1"]}, "yo1 is a youth"),
        ({"market": [f"fw{n}" for n in range(1, 8)]}, "7 stars for 6 places"),
        ({"round": 2, "players": [{"row": 3}] * 2}, "two pawns stand on row 3"),
        ({"round": 2} | first(row=7), "players[0].row: 7 is off the board"),
        ({"round": 2} | first(row=0), "players[0].row: 0 is off the board"),
        (first(victory=11), "the cup is already won"),
        (first(attack=7), "players[0].attack: it is 7, and the top is 4"),
        (first(stadium=4), "players[0].stadium: it is 4, and the top is 3"),
        (first(contract=3), "players[0].contract: it is 3, and the top is 2"),
        (first(cash=1500), "players[0].cash: money comes in multiples of 1000"),
        (first(cash=-1000), "players[0].cash: must be greater than or equal to 0"),
        (first(speed=1.5), "players[0].speed: must be a whole number"),
        (first(name="Anna"), "unknown key “name”"),
        ({"round": 0}, "round: must be greater than or equal to 1"),
        ({"players": [{}] * 3}, "3 entries for 2 seats"),
        ({"market": {"fw1", "fw2"}}, "market: must be plain data, not of type set"),
        ({"market": iter(["fw1"])}, "market: must be plain data"),
        ({"market": [b"fw1"]}, "market[0]: must be text"),
    ],
)
def test_an_impossible_season_is_refused(position, cause):
    with refused(cause):
        new_game("goals", TWO, position=position)


def test_a_third_copy_of_a_mission_is_refused():
    with refused("tycoon has only two copies, not 3"):
        new_game("goals", NAMES[:3], position={"players": [{"mission": "tycoon"}] * 3})


def test_in_the_short_game_the_cup_is_won_on_field_9():
    with refused("the cup is already won"):
        new_game("goals", TWO, options={"target": 9}, position=first(victory=9))


@pytest.mark.parametrize(("guests", "left", "to_come"), [(None, 2, 9), (20, 2, 17), (12, 15, 0)])
def test_to_come_is_the_option_less_the_guests_named(guests, left, to_come):
    position = ON_K4 | {"left": [f"g{number}" for number in range(20, 20 + left)]}
    assert (
        new_game("burger", TWO, options={"guests": guests}, position=position).view(0)["to_come"] == to_come
    )


def test_any_cell_of_start_or_stop_names_it_and_a_hand_shows_no_zeros():
    position = ON_K4 | {"players": [{"at": "b1", "hand": {"Bun": 1, "cola": 0}}, {"at": "A10"}]}
    game = new_game("burger", TWO, position=position)
    assert (player(game, 0, "at", "hand"), player(game, 1, "at")) == (("START", {"bun": 1}), "STOP")


def test_what_a_position_leaves_out_has_its_starting_value():
    view = new_game("goals", TWO, position={}).view(0)
    assert (view["round"], view["market"], view["match"], view["winners"]) == (1, [], None, [])
    zeros = dict.fromkeys(("notes", "victory", "goal_cards", "teamwork", "speed", "stadium", "contract"), 0)
    rest = {"cash": 25_000, "attack": 3, "defence": 3, "stars": [], "row": None, "mission": None}
    assert view["players"][0].items() >= (zeros | rest).items()
