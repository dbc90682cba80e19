import json
import os
import select
import signal
import subprocess
import sys
import time
from importlib import resources

import pytest

from tests.support.command import TARSAS, environment, refusal, tarsas


def result(*arguments, **variables):
    done = tarsas("simulate", *arguments, "--json", **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", [pytest.param("burger", marks=pytest.mark.full), "goals"])
def test_one_seed_gives_one_result_whatever_the_workers(game):
    run = (game, "--bots", "easy,medium,easy", "--games", 3, "--seed", 7)
    alone = result(*run, "--workers", 1, PYTHONHASHSEED="1")
    assert result(*run, "--workers", 2, PYTHONHASHSEED="2") == alone
    assert (alone["games"], alone["unfinished"], len(alone["wins"])) == (3, 0, 3)
    assert sum(alone["wins"]) == pytest.approx(3)


def test_a_game_stopped_at_the_limit_gives_no_win():
    stopped = result("burger", "--bots", "easy,easy", "--games", 3, "--max-moves", 30, "--seed", 1)
    assert (stopped["unfinished"], stopped["wins"], stopped["median_moves"]) == (3, [0, 0], None)


def test_the_table_names_the_edition_and_options_and_gives_intervals(tmp_path):
    reference = resources.files("tarsas.games.burger").joinpath("editions/reference.toml").read_text("utf-8")
    edition = tmp_path / "mine.toml"
    edition.write_text(reference.replace('name = "reference"', 'name = "[b]mine[/i]"'), "utf-8")
    run = ("burger", "--bots", "random, Easy", "--games", 4, "--seed", 1, "--edition", edition)
    text = tarsas("simulate", *run, "--option", "guests=13", "--option", "stop=gentle").stdout
    assert "4 games, seed 1, edition [b]mine[/i], guests=13, scoring=revenue, stop=gentle" in text
    assert "easy 4 100.0% 51.0% to 100.0%" in " ".join(text.split())
    assert "limit of 20,000 moves: 0" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("burgr", "did you mean “burger”"),
        ("burger --bots master,medium", "no bot “master”"),
        ("burger --bots medium", "2 to 5 players, but --bots names 1"),
        ("burger --games 0", "--games must be from 1"),
        ("burger --option guests", "KEY=VALUE"),
        ("burger --option guests=12 --option guests=13", "given twice"),
        ("burger --option guests=99 --workers 2", "guests: must be from 12 to 48"),
        ("goals --option guests=12", "unknown key “guests”"),
        ("goals --edition missing.toml", "Cannot read missing.toml"),
    ],
)
def test_bad_input_gets_one_message(arguments, cause):
    assert cause in refusal("simulate", *arguments.split())


def test_wrong_usage_has_status_2():
    assert tarsas("simulate", "burger", "--games", "many").returncode == 2


@pytest.mark.full
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress_and_ctrl_c_ends_it_cleanly():
    screen, terminal = os.openpty()
    run = subprocess.Popen(
        [*TARSAS, "simulate", "burger", "--games", "999999", "--seed", "1", "--workers", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=environment(TERM="xterm"),
        start_new_session=True,
    )
    shown = b""

    def wait_for(text):
        nonlocal shown
        deadline = time.monotonic() + 60
        while text not in shown:
            assert time.monotonic() < deadline, shown
            if select.select([screen], [], [], 0.1)[0]:
                shown += os.read(screen, 4096)

    try:
        wait_for(b"/999999")
        os.killpg(run.pid, signal.SIGINT)
        wait_for(b"Interrupted")
        # The workers hold standard output too, so it ends only when they have.
        assert run.communicate(timeout=30)[0] == b""
    finally:
        run.kill()
        os.close(screen)
        os.close(terminal)
    assert run.returncode == 130
    assert b"Traceback" not in shown
