import pytest

from tarsas.games import find_game
from tarsas.lab.file_changes import at_a_glance, file_changes
from tests.support.playing import GONE, edition_data

GRID = edition_data("burger")["board"]["grid"]


def changes_of(game, changes):
    spec = find_game(game)
    return file_changes(spec.edition("reference"), spec.edition_from_data(edition_data(game, changes)))


@pytest.mark.parametrize(
    ("game", "changes", "told"),
    [
        ("goals", {"name": "Mine"}, "nothing."),
        ("goals", {"stars.fw3.price": 9000}, "stars.fw3.price: 8000 → 9000."),
        ("goals", {"chance.c01": GONE}, 'chance.c01: {"cash": 15000} → none.'),
        ("burger", {"guests.g01": ["cola", "fries"]}, 'guests.g01: ["coffee"] → ["cola", "fries"].'),
        (
            "burger",
            {"menu": dict(reversed(edition_data("burger")["menu"].items()))},
            "menu: in another order.",
        ),
        (
            "goals",
            {"board.columns.1.0": "tv", "team.top_level": 5, "team.level_price": 0, "team.start_level": 1},
            "4 changes, in team (3) and board (1).",
        ),
    ],
)
def test_changes_are_told_by_their_place_in_the_file(game, changes, told):
    assert at_a_glance(changes_of(game, changes)) == told


def test_only_the_changed_row_of_a_grid_is_told():
    grid = GRID.replace("bun  patty", "patty bun")
    assert [change.place for change in changes_of("burger", {"board.grid": grid})] == [("board", "grid", "1")]


SOLID = edition_data("goals")["pitch"]["solid"]


@pytest.mark.parametrize(
    ("solid", "told"),
    [
        (SOLID[1:], 'pitch.solid.1: ["a1", "b1"] → none.'),
        ([SOLID[0], ["a1", "e2"], *SOLID[1:]], 'pitch.solid.2: none → ["a1", "e2"].'),
        ([*SOLID[1:], SOLID[0]], "pitch.solid: in another order."),
    ],
)
def test_the_entries_that_only_move_along_a_list_are_no_changes(solid, told):
    assert at_a_glance(changes_of("goals", {"pitch.solid": solid})) == told


def test_a_row_taken_from_a_grid_is_one_change():
    rows = GRID.splitlines()
    data = edition_data("burger", {"menu": {"coffee": {"price": 1, "needs": ["coffee"]}}})
    data["guests"] = {guest: ["coffee"] for guest in data["guests"]}
    before, after = (
        find_game("burger").edition_from_data(data | {"board": data["board"] | {"grid": "\n".join(it)}})
        for it in (rows, [*rows[:2], *rows[3:]])
    )
    assert [change.place for change in file_changes(before, after)] == [("board", "grid", "3")]


def test_an_edit_among_repeated_entries_is_one_change():
    spec, (first, second, _, *rest) = find_game("goals"), edition_data("goals")["board"]["columns"]
    before, after = (
        spec.edition_from_data(edition_data("goals", {"board.columns": [it, first, first, *rest]}))
        for it in (first, second)
    )
    assert [change.place for change in file_changes(before, after)] == [("board", "columns", "1")]
