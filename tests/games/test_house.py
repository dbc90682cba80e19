"""The house editions change only what is ours to change. Their balance is the lab's to measure."""

import tarsas
from tarsas.games import find_game
from tarsas.games.goals.rules.kinds import KINDS
from tarsas.games.goals.rules.pitch import GOALS


def editions(game):
    return [find_game(game).shipped_edition(name) for name in ("house", "reference")]


def test_a_new_football_game_is_played_with_house():
    assert tarsas.new_game("goals", ["Anna", "Béla"]).setup.edition.name == "house"


def test_the_diner_keeps_its_board_and_its_burgers():
    house, reference = editions("burger")
    assert house.board == reference.board
    assert house.menu["hamburger"].needs == reference.menu["hamburger"].needs
    ordered = {dish for order in house.guests.values() for dish in order}
    assert {dish for dish in reference.menu if dish.endswith("burger")} <= ordered


def test_the_football_board_has_every_kind_of_field_and_twelve_missions():
    house, _ = editions("goals")
    assert {kind for column in house.board.columns for kind in column} == set(KINDS)
    assert len(house.missions) == 12


def test_each_keeper_has_one_dotted_line():
    pitch = editions("goals")[0].pitch
    assert [[*pitch.passes[goal].values()].count("dotted") for goal in GOALS] == [1, 1]


def test_the_pitch_is_the_same_from_either_end():
    pitch = editions("goals")[0].pitch
    opposite = dict(
        zip((GOALS[0], *pitch.spots, GOALS[1]), (GOALS[1], *pitch.spots[::-1], GOALS[0]), strict=True)
    )
    for spot, lines in pitch.passes.items():
        assert {opposite[target]: kind for target, kind in lines.items()} == pitch.passes[opposite[spot]]
    assert {opposite[spot] for spot in pitch.dark.attacks} == set(pitch.light.attacks)
