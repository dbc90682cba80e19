"""A commit never holds up the event loop for long, whatever the disk or another writer does."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing

from tarsas.store.database import Database
from tarsas.store.tables import Store
from tarsas.store.writer import Writer
from tarsas.table.changes import changed
from tests.support.seeding import seed_table, stored
from tests.support.server import wait_until


def test_a_commit_waits_for_another_writers_lock_while_the_loop_goes_on(tmp_path):
    db = tmp_path / "games.db"
    table = stored(db, seed_table(db, "burger", ["Anna", "Béla"])).table

    waits = []

    class WatchedStore(Store):
        def save(self, changes, wait=True):
            waits.append(wait)
            return super().save(changes, wait)

    async def save_past_a_lock(writer, other):
        other.execute("BEGIN IMMEDIATE")
        saving = asyncio.create_task(writer.save(changed(table, table)))
        await asyncio.to_thread(wait_until, lambda: True in waits, "a commit that waits for the lock")
        assert not saving.done()
        other.rollback()
        return await saving

    with closing(Database(str(db))) as database, closing(sqlite3.connect(db)) as other:
        assert asyncio.run(save_past_a_lock(Writer(WatchedStore(database)), other))
    assert stored(db, table.id).table.sequence == table.sequence + 1


def test_commits_to_a_slow_disk_move_to_a_thread(tmp_path):
    db, threads = tmp_path / "games.db", []
    table = stored(db, seed_table(db, "burger", ["Anna", "Béla"])).table

    class SlowStore(Store):
        def save(self, changes, wait=True):
            threads.append(threading.current_thread())
            # Not a wait: this is the disk being slow.
            time.sleep(0.04)
            return super().save(changes, wait)

    async def save_five(writer, table):
        for _ in range(5):
            change = changed(table, table)
            assert await writer.save(change)
            table = change.table

    with closing(Database(str(db))) as database:
        asyncio.run(save_five(Writer(SlowStore(database)), table))
    assert threads[0] is threading.main_thread()
    assert threads[-1] is not threading.main_thread()
