"""What is drawn, for any edition, width and name."""

import re

import pytest

from tarsas.games import all_games, find_game
from tarsas.reading.records import record_of
from tests.support.football import at_kickoff
from tests.support.keyboard import at_random, dialogue, position, saved, too_wide
from tests.support.playing import edition_data, replay
from tests.support.strange import MARKUP, STRANGE, strange_file

SHIPPED = [(game, edition) for game, spec in all_games().items() for edition in spec.shipped_editions()]
NAMES = ["[bold red]Anna[/] :smile: {0}", "王小明" * 20, "evil\u202eslash\\", "W" * 60]


@pytest.mark.full
@pytest.mark.parametrize("name", STRANGE)
def test_a_strange_edition_is_played_within_80_columns(folder, name):
    data, seats = STRANGE[name]
    arguments = [
        "--edition",
        strange_file(name, folder),
        "--bots",
        "easy," * (min(seats, 3) - 1),
        "--seed",
        3,
    ]
    output = dialogue([data["game"], *arguments, "--save", "game.json"], at_random(1, 30))
    assert too_wide(output) == []
    assert len(replay(saved(folder / "game.json")).moves()) > 4


@pytest.mark.parametrize(("game", "edition"), SHIPPED)
@pytest.mark.parametrize("columns", [pytest.param(40, marks=pytest.mark.full), 80])
def test_names_stay_text_and_never_widen_the_screen(game, edition, columns, full):
    people = [word for name in NAMES for word in ("--name", name)]
    arguments = [game, "--edition", edition, "--lang", "hu", "--seed", 1, *people]
    output = dialogue(arguments, at_random(2, 30 if full else 4), columns)
    assert too_wide(output, columns) == []
    assert NAMES[0] in output and "evil\\u202eslash\\" in output
    assert all(char.isprintable() or char in "\n\xa0" for char in output)


def test_an_editions_markup_is_shown_as_written(folder):
    assert MARKUP in dialogue(["burger", "--edition", strange_file("csarda", folder), "--seed", 1])


def test_ingredients_cut_too_short_to_tell_apart_get_a_key(folder):
    output = dialogue(["burger", "--edition", strange_file("ten-tills", folder), "--seed", 1])
    assert "A3 Spice a" in output and "A17 Spice o" in output and "A2 Bun" not in output


def test_the_kitchen_marks_just_the_fields_in_reach_and_the_cards_held(folder):
    scene = {"guests": {"G5": "g01"}, "players": [{"at": "C5", "hand": {"coffee": 1}}, {"at": "A4"}]}
    output = dialogue(["burger", position(folder, "burger", moves=["roll 1"], position=scene)])
    assert re.findall(r"›([A-F]\d)", output) == ["B5", "C4", "C6", "D5"]
    assert "■Patty" in output and "✓coffee" in output and "!G5" in output


def match_file(folder, changes=None):
    clubs = {"stars": ["fw12"], "teamwork": 1}, {"defence": 3}
    record = record_of(at_kickoff(*clubs, lineup=["place fw12 e1"], changes=changes))
    return position(folder, **record)


def test_the_pitch_shows_what_each_side_adds_and_lists_the_lines_it_cannot_draw(folder):
    output = dialogue(["goals", match_file(folder)], ["c1"])
    assert re.search(r"A1 +─+ B1 +─+ ?◉C1 +─+ D1 +─+ E1\s+2:2 +2:2 +2:3 +2:3 +6\*:3", output)
    assert "Double, for a speed card: A1–C1  C1–E1  A2–C2  C2–E2" in output
    assert "First half: step 0 of 10" in output


def test_solid_diagonals_are_drawn_and_not_listed(folder):
    solid = [*edition_data("goals")["pitch"]["solid"], ["b1", "c2"], ["b2", "c1"], ["c1", "d2"]]
    output = dialogue(["goals", match_file(folder, {"pitch.solid": solid})])
    assert [output.count(stroke) for stroke in "╲╱╳"] == [5, 2, 1]
    assert "Solid, free" not in output


def test_a_sum_is_never_broken_across_lines(folder):
    scene = {"round": 3, "players": [{"cash": 1_234_000}, {}]}
    for columns in range(24, 36, 2):
        output = dialogue(["goals", position(folder, "goals", position=scene), "--lang", "hu"], (), columns)
        assert "1\xa0234\xa0000\xa0$" in output and not re.search(r"(?m)\xa0 *$|^ *(000|\$)", output)


def test_a_board_that_has_not_changed_is_not_drawn_again(folder):
    start = position(folder, "goals", moves=["enter", "enter"], position={"round": 2})
    output = dialogue(["goals", start], ["bid 1000", "bid 2000", "bid 3000"])
    assert output.count("your bid") == 4 and output.count("Cash") == 1


def test_a_game_with_no_drawing_of_its_own_is_played_from_its_text_form(folder, monkeypatch):
    for offer in ("terminal", "decisions"):
        monkeypatch.setitem(vars(find_game("goals")), offer, lambda: None)
    start = position(folder, "goals", moves=["enter", "enter"], position={"round": 2})
    output = dialogue(["goals", start, "--save", "game.json"], ["1", "BID 5K"])
    assert "Anna, your move" in output and "$24,000" in output and "› Round" not in output
    assert saved(folder / "game.json")["moves"][2:] == ["bid 1000", "bid 5000"]


def test_a_game_opens_with_its_editions_title_and_line(folder):
    output = dialogue(["burger", "--edition", "house", "--lang", "hu"], at_random(1, 1))
    assert "Kiadás: Gyors játék\nA legtöbb vendég csak egy dolgot kér" in output
