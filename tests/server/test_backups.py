"""The commands for backups in docs/hosting.md, run as they are written."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.api import ApiTable
from tests.support.postgres import Postgres
from tests.support.programs import missing
from tests.support.server import Server

pytestmark = pytest.mark.full

PAGE = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


def check_restored(db, folder, backup, restore, programs=""):
    def run(start):
        (command,) = re.findall(rf"^{start} .*", PAGE, re.MULTILINE)
        settings = os.environ | {"TARSAS_DB": str(db), "PATH": programs + os.environ["PATH"]}
        subprocess.run(["sh", "-c", command], cwd=folder, env=settings, check=True, timeout=60)

    with Server(db) as server:
        table = ApiTable.create(server)
        table.play()
        backed_up = table.state()
        run(backup)
        table.play()
        server.kill()
        run(restore)
        server.start()
        assert table.state() == backed_up
        table.play()


@pytest.mark.skipif(not shutil.which("sh"), reason="It needs sh.")
def test_a_backup_of_a_running_sqlite_file_is_restored(tmp_path):
    if not shutil.which("sqlite3"):
        missing("sqlite3 was not found: run scripts/check.py.")
    check_restored(tmp_path / "games.db", tmp_path, "sqlite3", "rm")


@pytest.mark.skipif(not shutil.which("sh"), reason="It needs sh.")
def test_a_backup_of_a_running_postgres_is_restored(tmp_path):
    with Postgres() as postgres:
        check_restored(
            postgres.new_database(), tmp_path, "pg_dump", "pg_restore", f"{postgres.bin}{os.pathsep}"
        )
