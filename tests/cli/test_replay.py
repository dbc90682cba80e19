import json
import subprocess

import pytest

from tarsas.bots.arena import new_contest
from tarsas.reading.records import record_of
from tests.support.command import TARSAS, environment, refusal, tarsas

COFFEE = {
    "game": "burger",
    "players": ["Anna", "Béla"],
    "position": {"guests": {"G4": "g01"}, "to_come": 0, "players": [{"at": "E9"}, {}]},
    "moves": ["roll 1", "move E10", "roll 2", "move B3"],
}


@pytest.fixture
def saved(tmp_path):
    def save(record, encoding="utf-8"):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record, ensure_ascii=False), encoding)
        return path

    return save


@pytest.mark.parametrize("name", ["burger", "goals"])
def test_a_saved_game_is_told_to_its_result_and_gives_its_last_view(name, saved):
    game = new_contest(name, ["easy", "easy"], seed=1).play(0)
    file = saved(record_of(game))
    assert json.loads(tarsas("replay", file, "--json").stdout) == game.view()
    (winner,) = game.view()["winners"]
    story = tarsas("replay", file).stdout
    assert story.endswith(f"Winner: Player {winner + 1}\n")
    assert "\\" not in story


def test_an_unfinished_game_ends_with_whose_move_it_is(saved):
    story = tarsas("replay", saved(COFFEE | {"moves": COFFEE["moves"][:3]})).stdout
    assert "Anna moves to E10" in story
    assert story.endswith("Béla is to move.\n")


@pytest.mark.parametrize(("named", "title"), [({}, "Prototype"), ({"edition": "house"}, "Quick game")])
def test_the_story_gives_the_editions_title(named, title, saved):
    assert f"\nEdition: {title}\n" in tarsas("replay", saved(COFFEE | named)).stdout


def test_a_secret_mission_is_not_told(saved):
    contest = new_contest("goals", ["easy", "easy"], seed=1, max_moves=2)
    first, second = (record_of(contest.play(number)) for number in (0, 1))
    assert first["moves"] != second["moves"] and first["moves"][0].startswith("mission")
    story = tarsas("replay", saved(first)).stdout
    assert "mission" in story
    assert tarsas("replay", saved(second)).stdout == story


def test_a_record_typed_on_windows_is_read_as_meant(saved):
    typed = COFFEE | {"moves": ["Roll 1", " move  e10", "roll 2", "MOVE B3"]}
    players = json.loads(tarsas("replay", saved(typed, "utf-16"), "--json").stdout)["players"]
    assert [(player["name"], player["at"]) for player in players] == [("Anna", "E10"), ("Béla", "B3")]


def test_names_are_shown_as_typed_but_cannot_steer_the_terminal(saved):
    names = ['[b]<b>Ödön</b>[/i] & "Zsófi" {0} :smile:', "Bea\N{RIGHT-TO-LEFT OVERRIDE}"]
    story = tarsas("replay", saved(COFFEE | {"players": names})).stdout
    assert f"{names[0]} moves to E10" in story
    assert "Bea\\u202e moves to B3" in story


def test_json_stays_json_on_a_console_without_accents(saved):
    view = tarsas("replay", saved(COFFEE), "--json", PYTHONIOENCODING="ascii").stdout
    assert json.loads(view)["players"][1]["name"] == "Béla"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["roll 1", "move E10", "roll 2", "move E5"]}, "Move 4 of the record, “move E5”: E5"),
        ({"moves": ["\x1b[2Jroll 1"]}, "Move 1 of the record, “\\x1b[2Jroll 1”"),
        ({"players": ["Anna", "Anna"]}, "“Anna” is repeated"),
        ({"game": "chess"}, "no game “chess”"),
    ],
)
def test_a_broken_record_prints_only_its_cause(change, cause, saved):
    assert cause in refusal("replay", saved(COFFEE | change))


def test_a_file_that_is_no_record_is_bad_input(tmp_path):
    file = tmp_path / "cut-off.json"
    assert "Cannot read" in refusal("replay", file)
    file.write_text(json.dumps(COFFEE)[:40])
    assert "not valid JSON" in refusal("replay", file)


def test_a_closed_pipe_is_no_error(saved):
    with subprocess.Popen(
        [*TARSAS, "replay", saved(COFFEE)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment()
    ) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)
