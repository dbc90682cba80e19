"""`--bots FILE.py:Class`."""

import json
import re

import pytest

from tarsas import new_bot
from tarsas.cli import app
from tarsas.core.errors import BadInput
from tests.support.command import refusal
from tests.support.lab import rows_of
from tests.support.playing import replay


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bot(tmp_path):
    """Writes a bot whose `choose` has these lines; the first of them is line 4."""

    def bot(*lines):
        head = ["import random, tarsas", "class MyBot:", "    def choose(self, game):"]
        (tmp_path / "my bot.py").write_text(
            "\n".join([*head, *(f"        {line}" for line in lines)]), "utf-8"
        )
        return "my bot.py:MyBot"

    return bot


def run(command, bots, more=""):
    app(
        [*command.split(), "--edition", "reference", "--seed", "1", "--bots", bots, *more.split()],
        standalone_mode=False,
    )


def test_it_plays_in_simulate_and_its_prints_do_not_spoil_the_json(bot, capsys):
    mine = bot("print('thinking')", "return tarsas.new_bot('easy', random.getrandbits(32)).choose(game)")
    results = []
    for _ in range(2):
        run("simulate burger", f"random, {mine}", "--games 2 --json")
        out, errors = capsys.readouterr()
        results.append(json.loads(out))
    assert (results[0]["bots"], results[0]["wins"]) == (["random", mine], [0, 2])
    assert results[1] == results[0] and "thinking" in errors


def test_what_it_writes_past_python_does_not_spoil_the_json_either(bot, capfd):
    mine = bot("__import__('os').write(1, b'engine ready')", "return game.legal()[0]")
    run("simulate burger", f"random, {mine}", "--games 1 --max-moves 60 --json")
    out, errors = capfd.readouterr()
    assert json.loads(out)["games"] == 1 and "engine ready" in errors


def test_it_plays_in_the_lab(bot, tmp_path):
    mine = bot("return tarsas.new_bot('easy', 1).choose(game)")
    run("lab burger", f"{mine},random", "--games 2 --players 2 --parts balance")
    rows = rows_of(tmp_path / "lab-burger.csv")
    assert {row["item"]: row["value"] for row in rows if row["measure"] == "bots"} == {
        mine: "1",
        "random": "0",
    }


def test_it_sees_no_rivals_mission_and_cannot_change_the_game(bot, capsys):
    mine = bot(
        "print(game.state.clubs[1 - game.actor].mission, game.state.clubs[game.actor].cash)",
        "game.state.clubs[game.actor].cash = 123",
        "return game.legal()[-1]",
    )
    run("simulate goals", f"{mine},easy", "--games 1 --max-moves 60")
    missions, cash = zip(*map(str.split, capsys.readouterr().err.splitlines()), strict=True)
    assert len(set(missions)) > 2 and "123" not in cash


@pytest.mark.parametrize("command", ["simulate burger", "lab burger"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError (“division by zero”) on line 5"),
        ("raise SystemExit", "raised SystemExit on line 5"),
        ("return 'move Z9'", "played “move Z9”, which is not legal"),
        ("return None", "returned “None”"),
    ],
)
def test_one_that_fails_is_named_with_the_record_that_shows_it(command, line, cause, bot, tmp_path):
    mine = bot("if game.move_count < 30: return game.legal()[0]", line)
    with pytest.raises(BadInput, match=re.escape(cause)) as failure:
        run(command, f"easy,{mine}", "--workers 1")
    move, seat, file = re.fullmatch(
        rf"At move (\d+), the bot {mine} on seat (\d) .* tarsas replay (\S+)", str(failure.value)
    ).groups()
    game = replay(json.loads((tmp_path / file).read_text("utf-8")))
    assert (game.move_count + 1, game.actor) == (int(move), int(seat))


@pytest.mark.full
def test_a_failure_in_a_worker_gets_the_same_one_message(bot):
    bots = f"easy,{bot('return 1 / 0')}"
    message = refusal("simulate", "burger", "--bots", bots, "--seed", 1, "--workers", 2)
    assert "ZeroDivisionError" in message and "tarsas replay bot-failure-" in message


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("", "missing.py:MyBot", "Cannot read missing.py"),
        ("", "~no-such-user/bot.py:MyBot", "Cannot read ~no-such-user"),
        ("", "bot.py", "FILE.py:Class"),
        ("def broken(:", "bot.py:MyBot", "cannot be loaded: SyntaxError"),
        ("class MyBot: pass", "bot.py:Mybot", "did you mean “MyBot”"),
        ("class MyBot: pass", "bot.py:MyBot", "has no method choose"),
    ],
)
def test_one_that_cannot_be_loaded_is_refused(text, name, cause, tmp_path):
    (tmp_path / "bot.py").write_text(text, "utf-8")
    with pytest.raises(BadInput, match=re.escape(cause)):
        run("simulate burger", f"{name},easy")


def test_only_the_command_line_loads_one(bot):
    with pytest.raises(ValueError, match="There is no bot"):
        new_bot(bot("return game.legal()[0]"))
