"""Disks, databases, tables and bots that fail under a running server."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tarsas.games import find_game
from tarsas.hosting.bot_turns import MOST_THREADS
from tests.support.api import TWO, ApiTable, error, request
from tests.support.line import Line, cookie
from tests.support.namespaces import namespace
from tests.support.playing import replay
from tests.support.seeding import DEVICE, seed_table, stored
from tests.support.server import SEEDED, Server, wait_until

SAMPLES = Path(__file__).parents[1] / "samples"


def check_refused_and_unseen(table, move, line):
    assert "database cannot be used" in error(table.send(*move), 503)
    assert "database cannot be used" in line.ask("move", value=move[1])["refused"]
    error(request(table.server, "POST", "/api/tables", json={"game": "burger", "seats": TWO}), 503)
    assert line.version == move[2]


def check_play_goes_on(table, move, line):
    answer = table.send(*move)
    assert answer.status_code == 200, answer.text
    line.reach(answer.json()["version"])
    assert "Traceback" not in table.server.output()
    table.server.restart()
    assert table.state(move[0]) == answer.json()


@pytest.fixture
def disk(tmp_path):
    """A server whose database is on a small disk of its own, and a way to run commands beside it."""
    with namespace("mount", "mount") as private:
        private.run("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", tmp_path)
        with Server(tmp_path / "data/games.db", command=(*private.prefix, *SEEDED)) as running:
            yield running, private.run


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(disk, tmp_path):
    server, run = disk
    table = ApiTable.create(server, "goals")
    with Line(server, table.id, table.tokens[0]) as line:
        move = table.next_move()
        assert "No space" in run("cp", "/dev/zero", tmp_path / "filling", check=False).stderr
        check_refused_and_unseen(table, move, line)
        assert table.state()["version"] == move[2]
        run("rm", tmp_path / "filling")
        check_play_goes_on(table, move, line)


@pytest.mark.full
def test_a_read_only_disk_refuses_the_move_and_play_goes_on_when_it_can_be_written(disk, tmp_path):
    server, run = disk
    table = ApiTable.create(server, "goals")
    with Line(server, table.id, table.tokens[0]) as line:
        move = table.next_move()
        # A disk cannot be made read-only while a file is open for writing, so a copy takes its place.
        data, copy = tmp_path / "data", tmp_path / "copy"
        run("cp", "-a", data, copy)
        run("mount", "--bind", "-o", "ro", copy, data)
        check_refused_and_unseen(table, move, line)
        run("mount", "-o", "remount,bind,rw", data)
        check_play_goes_on(table, move, line)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move a file that is open.")
@pytest.mark.parametrize("bring_back", [shutil.move, shutil.copy])
@pytest.mark.full
def test_a_lost_database_refuses_the_move_and_play_goes_on_when_it_is_back(own_server, tmp_path, bring_back):
    table, db = ApiTable.create(own_server, "goals"), Path(own_server.db)
    with Line(own_server, table.id, table.tokens[0]) as line:
        move = table.next_move()
        db.rename(tmp_path / "away")
        check_refused_and_unseen(table, move, line)
        assert "file is missing" in request(own_server, "GET", "/").text
        assert not db.exists()
        bring_back(tmp_path / "away", db)
        check_play_goes_on(table, move, line)


def sql(db, statement, *values):
    with closing(sqlite3.connect(db)) as connection, connection:
        assert connection.execute(statement, values).rowcount


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET move = 'nonsense' WHERE version = 2 AND table_id = ?",
        "UPDATE log SET move = NULL WHERE version = 2 AND table_id = ?",
        "UPDATE log SET move = CAST(x'ff' AS TEXT) WHERE version = 2 AND table_id = ?",
        "DELETE FROM log WHERE version = 2 AND table_id = ?",
        "DELETE FROM seats WHERE table_id = ?",
        "UPDATE seats SET name = CAST(x'ff' AS TEXT) WHERE table_id = ?",
        "UPDATE tables SET options = '{' WHERE id = ?",
        "UPDATE tables SET game = 'chess' WHERE id = ?",
        "UPDATE tables SET rules = 999 WHERE id = ?",
        "UPDATE tables SET edition = 'gone' WHERE id = ?",
        "UPDATE tables SET actor = 9 WHERE id = ?",
        "UPDATE tables SET changed_at = 'noon' WHERE id = ?",
        "UPDATE tables SET sequence = 'x' WHERE id = ?",
    ],
)
def test_one_damaged_table_does_not_take_down_the_others(server, damage):
    broken, sound = (seed_table(server.db, "burger", ["Anna", "Béla"]) for _ in range(2))
    sql(server.db, damage, broken)
    assert "damaged" in error(request(server, "GET", f"/api/tables/{broken}"), 410)
    assert "damaged" in request(server, "GET", f"/tables/{broken}").text
    with Line(server, broken) as line:
        assert "damaged" in line.first["refused"]
    assert sound in request(server, "GET", "/", headers=cookie(DEVICE)).text
    ApiTable(server, sound, [DEVICE, DEVICE]).play()


@pytest.mark.full
def test_pages_start_afresh_when_the_database_has_gone_back_to_an_older_copy(own_server):
    table = ApiTable.create(own_server)
    before = table.state()
    with closing(sqlite3.connect(own_server.db)) as live, closing(sqlite3.connect(":memory:")) as copy:
        live.backup(copy)
        table.play()
        with Line(own_server, table.id) as line:
            copy.backup(live)
            line.wait_for(lambda message: message.get("reload"))
    assert table.state() == before


def test_a_saved_game_goes_on_after_its_edition_file_has_changed(server, tmp_path):
    file = Path(shutil.copy(SAMPLES / "burger-edition-1.toml", tmp_path))
    edition = find_game("burger").edition(file)
    table_id = seed_table(server.db, "burger", ["Anna", "Béla"], edition=edition)
    file.write_text("nothing = 'that an edition holds'")
    table = ApiTable(server, table_id, [DEVICE, DEVICE])
    view = table.play()["view"]
    game = replay(request(server, "GET", f"{table.path}/record").json())
    assert game.view(0) == view
    assert game.setup.edition.as_data() == edition.as_data()


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    db = tmp_path_factory.mktemp("faulty") / "games.db"
    with Server(db, command=(sys.executable, "-m", "tests.support.faulty_bots")) as running:
        yield running


def against(server, name):
    return ApiTable.create(server, "goals", [{"name": name, "bot": "easy"}, {"name": "Zita"}])


def wait_for_the_bot(table):
    wait_until(lambda: table.state()["actor"] == 1, "the bot's move")
    assert "bot" in [entry.maker for entry in stored(table.server.db, table.id).entries]


@pytest.mark.parametrize(
    ("name", "logged"), [("Raises", "a fault in the bot"), ("Cheats", "nowhere"), ("Hangs", "TimeoutError")]
)
def test_a_bot_that_fails_plays_a_simple_move_and_the_error_is_logged(faulty, name, logged):
    wait_for_the_bot(against(faulty, name))
    assert logged in faulty.output()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_bots_that_hang_hold_up_neither_other_bots_nor_stopping(faulty):
    for table in [against(faulty, "Hangs") for _ in range(MOST_THREADS + 1)]:
        wait_for_the_bot(table)
    failures = faulty.output().count("bot of goals failed")
    wait_for_the_bot(against(faulty, "Sound"))
    assert faulty.output().count("bot of goals failed") == failures
    faulty.process.send_signal(signal.SIGINT)
    try:
        assert faulty.process.wait(15) == 0
    finally:
        faulty.restart()
