"""A real `tarsas serve` process on loopback, with seeded dice."""

import os
import socket
import subprocess
import sys
import tempfile
import time

import httpx

from tests.support.command import with_test_modules

SEEDED = (sys.executable, "-m", "tests.support.seeded_server")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=20):
    """Polls until the condition gives something true, and gives that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


class Server:
    def __init__(self, db, *arguments, command=SEEDED, env=None):
        self.db = str(db)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [
            *command,
            "serve",
            "--no-browser",
            "--port",
            str(self.port),
            "--db",
            self.db,
            *arguments,
        ]
        self.env = with_test_modules(os.environ | (env or {}))
        self.process = None
        self._output = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115 - closed on exit

    def start(self):
        self.process = subprocess.Popen(
            self.command, stdout=self._output, stderr=subprocess.STDOUT, env=self.env
        )
        wait_until(self._is_ready, "the server", 60)
        return self

    def _is_ready(self):
        assert self.process.poll() is None, self.output()
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
            return httpx.get(f"{self.url}/healthz", verify=False).status_code == 200
        except (OSError, httpx.TransportError):
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def output(self):
        self._output.seek(0)
        return self._output.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, error, traceback):
        self.kill()
        output = self.output()
        self._output.close()
        if error:
            print(output)
