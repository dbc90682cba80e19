"""A real, throw-away PostgreSQL server on loopback. It writes to disk as carefully as any other."""

import itertools
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import missing, postgres_bin
from tests.support.server import free_port


def _account():
    """Arguments for `subprocess` that leave root behind, as PostgreSQL demands."""
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        return {}
    import pwd

    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        user = pwd.getpwnam("nobody")
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


class Postgres:
    def __init__(self):
        self.bin = postgres_bin()
        self.port = free_port()
        self._account = _account()
        self._password = secrets.token_hex(12)
        self._numbers = itertools.count(1)

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"tarsas_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def start(self):
        """Returns once the server takes connections, on the same port as before."""
        self._run("pg_ctl", "start", "--pgdata=data", "--wait", "--log=server.log")

    def stop(self):
        """Stops at once, as in a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--wait", "--mode=immediate")

    def __enter__(self):
        # Not pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="tarsas-postgres-"))
        try:
            self._create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def _url(self, database):
        return f"postgresql://tarsas:{self._password}@127.0.0.1:{self.port}/{database}"

    def _create(self):
        password = self._folder / "password"
        password.write_text(self._password)
        if self._account:
            for path in (self._folder, password):
                os.chown(path, self._account["user"], self._account["group"])
        login = ("--username=tarsas", "--pwfile=password", "--auth=scram-sha-256")
        try:
            # --no-sync is about the empty cluster alone; the server's fsync stays on.
            self._run("initdb", "--pgdata=data", "--encoding=UTF8", "--locale=C", "--no-sync", *login)
        except PermissionError:
            missing(f"PostgreSQL does not run as root, and other users may not use {self.bin}.")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")

    def _run(self, program, *arguments):
        # A file, not a pipe: on Windows the server would inherit the pipe and hold it open.
        with (self._folder / f"{program}.log").open("a") as output:
            status = subprocess.call(
                [self.bin / program, *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=120,
                **self._account,
            )
        assert status == 0, "\n".join(log.read_text(errors="replace") for log in self._folder.glob("*.log"))
