"""The house editions change only what is ours to change. Their balance is the lab's to measure."""

from tarsas.games import find_game
from tarsas.games.goals.rules.kinds import KINDS


def editions(game):
    return [find_game(game).shipped_edition(name) for name in ("house", "reference")]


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
