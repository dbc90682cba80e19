import html
import os
import re
import signal
import subprocess
import sys

import pytest

from tarsas.cli import app
from tarsas.core.errors import BadInput
from tests.support.command import TARSAS, environment, tarsas
from tests.support.lab import rows_of, signing_bot, wait_for_signatures
from tests.support.playing import edition_data
from tests.support.strange import as_toml

SMALL = "--edition reference --bots easy --skill easy,random --games 2 --seed 1"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lab(arguments):
    app(["lab", *arguments.split()], standalone_mode=False)


def test_it_writes_the_report_and_the_figures_and_tells_its_findings(tmp_path, capsys):
    lab(f"burger {SMALL} --players 2-3 --parts Balance,skill --option guests=13")
    title, _, verdict, *said = capsys.readouterr().out.splitlines()
    page = (tmp_path / "lab-burger.html").read_text("utf-8")
    first_screen = html.unescape(page[: page.index("<details")])
    assert title == "Kocka Burger: reference" and verdict.startswith("Needs work. ")
    told = [line.removeprefix("- ") for line in said if line.startswith("- ")]
    assert told == re.findall("<li><span>(.*?) ?<", first_screen) != []
    assert page.index("A seat wins ") < page.index("Wins by seat")
    rows = rows_of(tmp_path / "lab-burger.csv")
    assert [(row["players"], row["games"]) for row in rows if row["measure"] in ("skill", "moves")] == [
        ("2", "1"), ("3", "1"), ("all", "2"), ("2", "2"), ("3", "2"),
    ]  # fmt: skip


def test_an_edition_compared_with_itself_plays_the_same_games(tmp_path):
    lab(f"burger {SMALL} --players 2 --parts balance --compare reference -o same.html --csv both.csv")
    rows = [list(row.values()) for row in rows_of(tmp_path / "both.csv")]
    first, second = ([row[1:] for row in rows if row[0] == f"reference {letter}"] for letter in "AB")
    assert first == second != []
    assert "no clear difference" in (tmp_path / "same.html").read_text("utf-8")


def test_player_counts_that_an_edition_cannot_seat_are_left_out_unless_asked_for(tmp_path):
    (tmp_path / "small.toml").write_text(
        as_toml(edition_data("goals", {"board.columns": [["match", "tv", "camp"]] * 3})), "utf-8"
    )
    lab("goals --edition small.toml --games 1 --parts balance --max-moves 20 --seed 1")
    assert {row["players"] for row in rows_of(tmp_path / "lab-goals.csv")} == {"2", "3", "all"}
    with pytest.raises(BadInput, match="too few for 4 players"):
        lab("goals --edition small.toml --players 4")
    with pytest.raises(BadInput, match="would be overwritten"):
        lab("goals --edition small.toml --csv ./small.toml")
    for option in ("-o", "--csv"):
        with pytest.raises(BadInput, match="would be lost"):
            lab(f"goals {option} small.toml")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 2-6", "takes 2 to 5 players, not “2-6”"),
        ("--players two", "written as in 2,4-6"),
        ("--players 2 --bots easy,easy,easy", "too many for 2 players"),
        ("--bots ,", "takes 1 to 5 bots"),
        ("--skill medium", "takes two bots"),
        ("--parts balanse", "did you mean “balance”"),
        ("--parts drills", "has no drills"),
        ("--trials 0", "--trials must be from 1"),
        ("--option guests=99", "guests: must be from"),
        ("--compare missing.toml", "Cannot read missing.toml"),
        ("-o nowhere/report.html", "Cannot write “nowhere/report.html”"),
        ("-o .", "Cannot write “.”"),
        ("-o report.csv", "cannot both be"),
        ("--cluster tcp://127.0.0.1:1 --workers 2", "not both"),
    ],
)
def test_bad_input_is_refused_before_any_game_and_leaves_no_file(arguments, cause, tmp_path):
    with pytest.raises(BadInput, match=re.escape(cause)):
        lab(f"burger {arguments}")
    assert not list(tmp_path.iterdir())


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match=re.escape(".[cluster]")):
        lab("burger --cluster tcp://127.0.0.1:1")


@pytest.mark.full
@pytest.mark.parametrize("game", ["burger", "goals"])
def test_one_seed_gives_one_report_whatever_the_workers(game, tmp_path):
    for workers in "12":
        run = f"lab {game} {SMALL} --players 3 --workers {workers} -o {workers}.html"
        done = tarsas(*run.split(), PYTHONHASHSEED=workers)
        assert done.returncode == 0, done.stderr
    for kind in ("html", "csv"):
        assert (tmp_path / f"1.{kind}").read_bytes() == (tmp_path / f"2.{kind}").read_bytes()


@pytest.mark.full
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_keeps_what_was_played(workers, tmp_path):
    arguments = f"lab burger --players 2 --parts balance --games 999999 --seed 1 --workers {workers}"
    command = [*TARSAS, *arguments.split(), "--bots", f"{signing_bot(tmp_path)},easy"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes, env=environment(), start_new_session=True) as run:
        try:
            wait_for_signatures(tmp_path, lambda begun: len(begun) >= 10)
            os.killpg(run.pid, signal.SIGINT)
            out, errors = run.communicate(timeout=60)
        finally:
            run.kill()
    assert run.returncode == 130 and errors.endswith("tarsas: Interrupted.\n") and "Traceback" not in errors
    played = re.search("cut short after ([0-9]+) of 999,999 games", out)
    assert int(played[1]) >= 5
    assert played[0] in (tmp_path / "lab-burger.html").read_text("utf-8")
    assert {
        row["games"] for row in rows_of(tmp_path / "lab-burger.csv") if row["measure"] == "unfinished"
    } == {played[1]}
