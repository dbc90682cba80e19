"""`tarsas edition`, and the schemas that it publishes."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from tarsas.art.files import symbols_of
from tarsas.cli import app
from tarsas.games import all_games, find_game
from tests.support.command import TARSAS, refusal, tarsas
from tests.support.playing import edition_data
from tests.support.strange import STRANGE, as_toml, strange_file

SCHEMAS = Path(__file__).parents[2] / "docs" / "schemas"
SHIPPED = [(game, name) for game, spec in all_games().items() for name in spec.shipped_editions()]


def edition(*arguments):
    return CliRunner().invoke(app, ["edition", *map(str, arguments)], catch_exceptions=False)


def validator(game):
    return Draft202012Validator(json.loads((SCHEMAS / f"{game}.json").read_bytes()))


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_a_shipped_edition_exports_checks_without_a_note_and_fits_the_schema(game, name, tmp_path):
    path = tmp_path / "my.toml"
    assert edition("export", game, name, "-o", path).exit_code == 0
    assert edition("export", game, name).stdout == path.read_text("utf-8")
    checked = edition("check", path, "--json")
    assert (checked.exit_code, checked.stderr) == (0, "")
    assert json.loads(checked.stdout) == find_game(game).shipped_edition(name).as_data()
    validator(game).validate(tomllib.loads(path.read_text("utf-8")))


@pytest.mark.parametrize("game", all_games())
def test_the_published_schema_is_current(game):
    printed = json.loads(edition("schema", game).stdout)
    Draft202012Validator.check_schema(printed)
    assert validator(game).schema == printed, f"run: tarsas edition schema {game} > docs/schemas/{game}.json"


@pytest.mark.parametrize("game", all_games())
def test_the_manual_lists_every_symbol(game):
    row = f"| `{game}` | {', '.join(symbols_of(find_game(game).art_package))} |"
    assert row in (SCHEMAS.parent / "editions.md").read_text("utf-8")


@pytest.mark.parametrize("name", STRANGE)
def test_a_strange_edition_fits_the_schema(name):
    data, _ = STRANGE[name]
    validator(data["game"]).validate(data)


@pytest.mark.parametrize(
    "changes",
    [
        {"loans.limit": 1},
        {"stars.gk1.role": "goalie"},
        {"chance": {}},
        {"team.top_level": 101},
        {"game": "x"},
    ],
    ids=str,
)
def test_the_schema_marks_a_fault(changes):
    assert not validator("goals").is_valid(edition_data("goals", changes))


def test_problems_go_to_standard_error_in_the_form_that_editors_jump_to(tmp_path):
    path = tmp_path / "my.toml"
    path.write_text(
        as_toml(edition_data("burger", {"guests.g01": ["cofee"], "menu.cola.price": -1})), "utf-16"
    )
    done = tarsas("edition", "check", path, "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == [
        f"tarsas: {path} needs mending:",
        f"{path}:5: menu.cola.price: must be greater than or equal to 0, not “-1”",
        f"{path}:6: guests.g01: “cofee” is not on the menu; did you mean “coffee”?",
    ]


def test_an_edition_for_fewer_players_says_so(tmp_path):
    path = strange_file("diamond", tmp_path)
    unsaid = edition("check", path)
    assert unsaid.exit_code == 1 and unsaid.stderr.endswith("check it with --players 4.\n")
    assert edition("check", path, "--players", 4).stdout.endswith("for 2 to 4 players.\n")
    assert edition("check", path, "--players", 5).exit_code == 1


def test_export_never_overwrites_a_file(tmp_path):
    (tmp_path / "my.toml").write_text("mine")
    assert "File exists" in refusal("edition", "export", "goals", "-o", tmp_path / "my.toml")
    assert (tmp_path / "my.toml").read_text() == "mine"


def test_export_names_a_file_that_it_cannot_write(tmp_path):
    path = tmp_path / "no folder" / "my.toml"
    assert f"Cannot write {path}: No such file" in refusal("edition", "export", "goals", "-o", path)


def test_export_takes_only_a_shipped_name():
    with pytest.raises(ValueError, match="There is no edition"):
        edition("export", "burger", "../../goals/editions/reference")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command", ["edition export goals", "simulate burger --games 1 --max-moves 5 --seed 1"]
)
def test_a_full_disk_under_the_output_is_one_message(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*TARSAS, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        "tarsas: Cannot write the output: No space left on device.\n",
    )
