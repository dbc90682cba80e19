"""Experts think in worker processes, which come and go with their server."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.support.api import ApiTable
from tests.support.server import SEEDED, Server, wait_until

pytestmark = [
    pytest.mark.full,
    pytest.mark.skipif(sys.platform != "linux", reason="Processes are found through /proc."),
]

EXPERTS = [{"name": "Robi", "bot": "expert"}, {"name": "Csipi", "bot": "expert"}]


@pytest.fixture
def thinking(tmp_path):
    """A server at which two experts play. It leads a process group of its own, as in a terminal."""
    with Server(tmp_path / "games.db", command=("setsid", *SEEDED)) as server:
        table = ApiTable.create(server, "goals", EXPERTS)
        wait_for_a_move(table)
        yield server, table


def wait_for_a_move(table):
    version = table.state()["version"]
    wait_until(lambda: table.state()["version"] > version, "an expert's move", 60)


def command_line(pid):
    """Empty once the process has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


def children(server):
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(pid) for listed in lists for pid in listed.read_text().split()]


def workers(server):
    return [pid for pid in children(server) if b"spawn_main" in command_line(pid)]


def check_gone(pids):
    assert pids
    wait_until(lambda: not any(map(command_line, pids)), "the workers to end")


def test_a_killed_worker_is_replaced_and_a_killed_server_leaves_none_behind(thinking):
    server, table = thinking
    (first,) = workers(server)
    os.kill(first, signal.SIGKILL)
    wait_until(lambda: set(workers(server)) - {first}, "another worker", 60)
    wait_for_a_move(table)
    assert "simple move" not in server.output()
    started = children(server)
    server.kill()
    check_gone(started)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_the_whole_group_stops_the_server_and_its_workers_quietly(thinking, stop):
    server, _ = thinking
    started = children(server)
    os.killpg(server.process.pid, stop)
    server.process.wait(20)
    check_gone(started)
    assert "Traceback" not in server.output()
