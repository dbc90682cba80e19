"""Opening a database: its format, and what is refused."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tarsas.core.errors import BadInput
from tarsas.store import schema
from tarsas.store.database import Database
from tests.support.command import refusal
from tests.support.seeding import seed_table

NEWER = "UPDATE alembic_version SET version_num = '999'"


@pytest.fixture(params=["sqlite", "postgres"])
def empty(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "new folder?%20#/játékok.db")
    return request.getfixturevalue("postgres").new_database()


def contents(folder):
    """Without SQLite's index to its log, which any reader may rebuild."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def check_refused_untouched(db, cause):
    before = contents(db.parent)
    with pytest.raises(BadInput, match=cause):
        Database(str(db))
    assert contents(db.parent) == before


def test_the_migrations_lead_to_the_schema(empty):
    with closing(Database(empty)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_waits_for_the_disk_and_keeps_its_keys(tmp_path):
    with closing(Database(str(tmp_path / "games.db"))) as database, database.writing() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1]


def test_postgres_waits_for_the_disk_even_where_that_is_not_the_default(postgres):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET synchronous_commit = off")
    with closing(Database(url)) as database, database.writing() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_new_file_is_opened_though_another_process_is_just_setting_it_up(tmp_path):
    db = tmp_path / "games.db"
    with closing(sqlite3.connect(db, isolation_level=None)) as other, ThreadPoolExecutor(1) as thread:
        other.execute("BEGIN IMMEDIATE")
        opening = thread.submit(Database, str(db))
        with pytest.raises(TimeoutError):
            opening.result(timeout=1)
        other.execute("COMMIT")
        opening.result().close()


def test_the_command_refuses_a_database_from_a_newer_version_untouched(tmp_path):
    db = tmp_path / "games.db"
    seed_table(db, "burger", ["Anna", "Béla"])
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute(NEWER)
    before = contents(tmp_path)
    assert "newer version" in refusal("serve", "--no-browser", "--port", 0, "--db", db)
    assert contents(tmp_path) == before


def test_a_newer_database_that_a_crash_left_open_is_untouched_too(tmp_path):
    db = tmp_path / "live/games.db"
    seed_table(db, "burger", ["Anna", "Béla"])
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.execute(NEWER)
        shutil.copytree(db.parent, tmp_path / "crashed?")
    assert (tmp_path / "crashed?/games.db-wal").stat().st_size
    check_refused_untouched(tmp_path / "crashed?/games.db", "newer version")


def test_a_newer_postgres_database_is_refused(postgres):
    url = postgres.new_database()
    Database(url).close()
    with psycopg.connect(url) as connection:
        connection.execute(NEWER)
    with pytest.raises(BadInput, match="newer version"):
        Database(url)


@pytest.mark.parametrize("name", ["recipes", "tables"])
def test_another_programs_database_is_refused_untouched(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as connection:
        connection.execute(f"CREATE TABLE {name} (legs)")
    check_refused_untouched(tmp_path / "theirs.db", "another program")


@pytest.mark.parametrize("text", ["Dear diary,\n" * 500, "hi", "\n"], ids=len)
def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, text):
    (tmp_path / "diary.txt").write_text(text)
    check_refused_untouched(tmp_path / "diary.txt", "not a database")


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("", "empty"),
        (".", "Cannot open"),
        ("mysql://x/y", "mysql"),
        ("postgresql://a:b@c:d/e", "must look like"),
    ],
)
def test_what_cannot_be_a_database_is_refused(where, cause):
    with pytest.raises(BadInput, match=cause):
        Database(where)
