"""Saving and resuming, and a programmer's own bot."""

import json
import os
import re

import pytest

from tarsas.core.errors import BadInput
from tests.support.command import refusal, tarsas
from tests.support.keyboard import dialogue, position, saved
from tests.support.playing import replay

NEW = ("--seed", 4, "--bots", "easy,medium", "--edition", "reference")
BOTS = """
class First:
    def choose(self, game):
        return game.legal()[0]

class Raises:
    def choose(self, game):
        return 1 / 0

class Cheats:
    def choose(self, game):
        return "move Z9"
"""


@pytest.mark.parametrize("game", ["burger", "goals"])
def test_a_game_with_breaks_is_the_game_without(folder, game):
    dialogue([game, *NEW, "--save", "whole.json"], ["1"] * 6)
    dialogue([game, *NEW, "--save", "parts.json"], ["1", "1", "QUIT", "1"])
    dialogue([game, "parts.json"], ["1"] * 3)
    dialogue([game, "--resume", "parts.json"], ["1"])
    assert saved(folder / "parts.json") == saved(folder / "whole.json")


def test_a_game_against_an_opponent_of_the_ladder_is_resumed(folder):
    dialogue(["burger", "--bots", "thief", "--seed", 4, "--save", "game.json"], ["1"])
    before = len(saved(folder / "game.json")["moves"])
    dialogue(["burger", "--resume", "game.json"], ["1", "1"])
    after = saved(folder / "game.json")
    assert len(after["moves"]) > before and after["seats"][1]["bot"] == "thief"


def test_each_decision_is_on_disk_before_the_next_question(folder):
    lengths = []

    def person(_):
        lengths.append(len(saved(folder / "game.json")["moves"]))
        return "1" if len(lengths) < 5 else None

    dialogue(["burger", *NEW, "--save", "game.json"], person)
    assert lengths == sorted(set(lengths)) and len(lengths) == 5


def test_resume_finds_the_latest_unfinished_game_with_its_language(folder):
    for age, name in enumerate(["Finished", "Latest", "Older"]):
        path = dialogue(["burger", "--name", name, "--lang", "hu"]).split()[-1]
        if name == "Finished":
            record = saved(folder / path)
            record["about"]["terminal"]["finished"] = True
            (folder / path).write_text(json.dumps(record))
        os.utime(path, (1000 - age, 1000 - age))
    (folder / "tarsas" / "saves" / "burger-damaged.json").write_text("{")
    assert "Játékosok: ● Latest" in dialogue(["burger", "--resume"])


def test_save_moves_the_game_to_a_new_file_and_never_replaces_another(folder):
    (folder / "thesis.txt").write_text("years of work")
    output = dialogue(["burger", *NEW], ["save thesis.txt", "save no/folder.json", "Save My Game.json", "1"])
    assert "thesis.txt exists already" in output and "Cannot write no/folder.json" in output
    assert (folder / "thesis.txt").read_text() == "years of work"
    assert replay(saved(folder / "My Game.json")).view()["players"][0]["at"] != "START"


def test_a_record_from_elsewhere_is_only_read(folder):
    start = position(folder, "burger")
    before = start.read_bytes()
    assert "Béla (easy bot)" in dialogue(["burger", start, "--bots", "easy"], ["1"])
    assert start.read_bytes() == before
    assert len(list(folder.glob("tarsas/saves/*.json"))) == 1


def test_two_terminals_never_overwrite_each_other(folder):
    lines = iter(["1"])

    def person(_):
        (folder / "game.json").write_text("the other terminal's game")
        return next(lines, None)

    elsewhere = dialogue(["burger", *NEW, "--save", "game.json"], person).split()[-1]
    assert (folder / "game.json").read_text() == "the other terminal's game"
    assert replay(saved(folder / elsewhere)).view()["players"][0]["at"] != "START"


def test_a_lost_disk_is_told_and_the_game_can_be_saved_elsewhere(folder):
    (folder / "stick").mkdir()
    lines = iter(["1", "save rescued.json"])

    def person(_):
        if (folder / "stick").exists():
            (folder / "stick").rename(folder / "pulled")
        return next(lines, None)

    assert "Cannot write" in dialogue(["burger", *NEW, "--save", "stick/game.json"], person)
    assert replay(saved(folder / "rescued.json")).view()["players"][0]["at"] != "START"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "chess"),
        (["burger", "--resume"], "There is no unfinished game"),
        (["burger", "missing.json"], "missing.json"),
        (["goals", "position.json"], "holds a game of “burger”"),
        (["burger", "position.json", "--name", "Cili"], "keeps its names"),
        (["burger", "position.json", "--bots", "easy,easy"], "left for a person"),
        (["burger", "--save", "position.json"], "exists already"),
        (["burger", "--lang", "de"], "There is no language “de”"),
        (["burger", "--bots", "expret"], "did you mean “expert”"),
        (["burger", "--bots", "easy," * 5], "2 to 5 players, not 6"),
        (["burger", "--name", "A\x1b[31m"], "control character"),
        (["burger", "--lang", "hu", "--name", "Anna", "--name", "Anna"], "„Anna”"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_save(folder, arguments, cause):
    position(folder, "burger")
    with pytest.raises(BadInput, match=re.escape(cause)):
        dialogue(arguments)
    assert not list(folder.glob("tarsas/saves/*"))


def test_an_own_bot_plays_beside_the_expert_but_a_save_never_runs_it(folder):
    (folder / "mybot.py").write_text(BOTS)
    output = dialogue(
        ["burger", "--bots", "mybot.py:First,expert", "--seed", 1, "--save", "game.json"], ["1"]
    )
    assert "Robi (mybot.py:First)" in output and "Robi moves" in output and "Csipi moves" in output
    with pytest.raises(BadInput, match="A save never runs a Python file"):
        dialogue(["burger", "game.json"])
    assert "Robi rolls" in dialogue(output.splitlines()[-1].split()[2:], ["1"] * 3)


@pytest.mark.parametrize(("bot", "fault"), [("Raises", "ZeroDivisionError.*line 8"), ("Cheats", "“move Z9”")])
def test_a_failing_bot_is_named_with_its_record_and_the_game_goes_on_without_it(folder, bot, fault):
    (folder / "mybot.py").write_text(BOTS)
    with pytest.raises(BadInput, match=f"mybot.py:{bot} on seat 1 .*{fault}") as failure:
        dialogue(["burger", "--bots", f"mybot.py:{bot}", "--seed", 1, "--save", "game.json"], ["1"] * 9)
    record = saved(folder / str(failure.value).split()[-1])
    assert replay(record).actor == 1
    assert record["moves"] == saved(folder / "game.json")["moves"]
    assert "Robi moves" in dialogue(["burger", "game.json", "--bots", "easy"])


@pytest.mark.full
def test_the_command_refuses_in_one_line():
    assert "missing.py" in refusal("play", "burger", "--bots", "missing.py:Bot")


@pytest.mark.full
def test_the_terminal_starts_without_the_web_or_sql_libraries():
    imported = tarsas("play", "burger", "missing.json", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "tarsas.terminal.session" in imported and not re.search("sqlalchemy|starlette", imported)
