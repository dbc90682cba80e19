"""The real command in a real pseudo-terminal."""

import os
import re
import shlex
import signal

import pytest

from tests.support.keyboard import (
    CTRL_C,
    CTRL_D,
    OTHER_SCREEN,
    Keyboard,
    at_random,
    dialogue,
    numbers,
    position,
    saved,
    seen,
    too_wide,
)
from tests.support.playing import replay

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals of this kind")
full = pytest.mark.full

COLOUR = re.compile(r"\x1b\[[\d;]*m")
MISSIONS = {"round": 2, "players": [{"mission": "tycoon"}, {"mission": "arena"}]}


@full
@pytest.mark.parametrize(
    ("game", "edition", "language", "winner"),
    [
        ("burger", "classic", "hu", "Győztes"),
        ("burger", "reference", "en", "Winner"),
        ("goals", "house", "en", "Winner"),
        ("goals", "reference", "hu", "Győztes"),
    ],
)
def test_a_whole_game_is_coloured_and_fits_80_columns(folder, game, edition, language, winner):
    arguments = ("--edition", edition, "--lang", language, "--seed", 2, "--fast")
    short = ["--option", "target=9"] if game == "goals" else []
    person = at_random(1, 5000)
    with Keyboard(folder, game, *arguments, *short, "--save", "game.json") as keyboard:
        screen = keyboard.read()
        while not keyboard.has_ended:
            screen = keyboard.enter(person(screen))
        assert keyboard.status() == 0
    ended = replay(saved(folder / "game.json"))
    assert ended.actor is None
    assert re.search(f"{winner}.*: .*{ended.setup.names[ended.view()['winners'][0]]}", seen(screen))
    assert "tarsas replay game.json" in seen(screen)
    assert "48;5;" in keyboard.output, "the board has a coloured ground"
    assert too_wide(keyboard.output) == []


def test_no_color_leaves_no_style_and_ctrl_d_saves(folder):
    with Keyboard(folder, "burger", "--seed", 1, "--fast", "--save", "game.json", NO_COLOR="1") as keyboard:
        screen = keyboard.read()
        assert "›" in screen and "●" in screen, "marks tell what colour would"
        keyboard.enter("1")
        assert "The game is saved" in keyboard.press(CTRL_D)
        assert keyboard.status() == 0
    assert not COLOUR.search(keyboard.output)
    assert replay(saved(folder / "game.json")).view()["players"][0]["at"] != "START"


def test_ctrl_c_loses_nothing_and_its_command_carries_on(folder):
    with Keyboard(
        folder, "goals", "--seed", 1, "--fast", "--name", "Anna", "--edition", "reference"
    ) as keyboard:
        keyboard.read()
        last = seen(keyboard.enter("BORROW 20,000"))
        parting = seen(keyboard.press(f"half a li{CTRL_C}"))
        assert keyboard.status() == 130
    assert "Traceback" not in keyboard.output
    command = shlex.split(parting.splitlines()[-1])
    assert command[:2] == ["tarsas", "play"]
    assert COLOUR.search(keyboard.output) and too_wide(keyboard.output) == []
    again = dialogue(command[2:])
    assert "$45,000" in again and last[last.index("Victory track") :] in again


@full
@pytest.mark.parametrize("ending", ["ctrl-c", "hang-up", "SIGKILL"])
def test_a_move_outlives_any_ending_in_the_midst_of_the_story(folder, ending):
    scene = {"guests": {"K4": "g01"}, "players": [{"at": "C5"}, {}, {}, {}]}
    start = position(folder, "burger", ["Anna", "B", "C", "D"], ["roll 1"], position=scene)
    arguments = ("--bots", "easy,easy,easy", "--seed", 1, "--save", "game.json")
    with Keyboard(folder, "burger", start, *arguments) as keyboard:
        keyboard.read()
        keyboard.press("c6\r", until=re.compile("Anna moves"))
        if ending == "ctrl-c":
            keyboard.press(CTRL_C, until=re.compile("carry on"))
        elif ending == "hang-up":
            keyboard.hang_up()
        else:
            keyboard.process.kill()
        assert keyboard.status() == (-signal.SIGKILL if ending == "SIGKILL" else 130)
    assert saved(folder / "game.json")["moves"][:2] == ["roll 1", "move C6"]


def test_a_mission_is_seen_only_on_the_other_screen_and_on_request(folder):
    start = position(folder, "goals", position=MISSIONS)
    with Keyboard(folder, "goals", start, "--seed", 1, "--fast") as keyboard:
        keyboard.read()
        for own, other in (("Tycoon", "Arena"), ("Arena", "Tycoon")):
            for command in ("board", "words", "odds"):
                keyboard.enter(command)
            assert "look away" in keyboard.enter("secret")
            shown = keyboard.enter()
            assert own in shown and other not in shown
            keyboard.enter()
            assert "look away" in keyboard.enter("hint")
            assert "The expert would play" in keyboard.enter()
            keyboard.enter()
            keyboard.enter("skip")
        keyboard.enter("secret")
        keyboard.enter()
        assert "\x1b[?1049l" in keyboard.press(CTRL_C), "Ctrl-C hides it too"
    assert not re.search("Tycoon|Arena|expert would", OTHER_SCREEN.sub("", keyboard.output))


@full
def test_a_dumb_ascii_terminal_gets_plain_letters_and_a_secret_scrolled_away(folder):
    start = position(folder, "goals", position=MISSIONS)
    with Keyboard(folder, "goals", start, "--seed", 1, TERM="dumb", PYTHONIOENCODING="ascii") as keyboard:
        assert numbers(keyboard.read()) == ["1", "2"]
        keyboard.enter("secret")
        assert "Tycoon" in keyboard.enter()
        assert keyboard.enter().count("\n") > 100
    assert keyboard.output.isascii() and "Bela" in keyboard.output
    assert "\\u" not in keyboard.output and not COLOUR.search(keyboard.output)


@full
def test_enter_hurries_the_story_and_makes_no_move(folder):
    """With pauses of an hour, the question comes only if they are skipped."""
    (folder / "sitecustomize.py").write_text(
        "from tarsas.terminal.screen import TONES\nTONES |= {tone: ('', 3600) for tone in TONES}\n"
    )
    with Keyboard(folder, "goals", "--seed", 1, "--save", "game.json", PYTHONPATH=str(folder)) as keyboard:
        keyboard.read(until=re.compile("secret mission"))
        assert "Victory track" in keyboard.enter()
        keyboard.press("quit\r", until=re.compile("The game is saved"))
        assert keyboard.status() == 0
    assert replay(saved(folder / "game.json")).actor == 0
