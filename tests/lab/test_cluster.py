"""A real Dask scheduler and its workers, each a process on loopback."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tarsas.core.errors import BadInput
from tarsas.lab.cluster import on_cluster
from tests.support.command import TARSAS, environment, refusal, tarsas
from tests.support.lab import rows_of, signing_bot, wait_for_signatures
from tests.support.server import wait_until

pytest.importorskip("distributed")
pytestmark = pytest.mark.full

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def start(tmp_path):
    with ExitStack() as processes:

        def start(*command, **streams):
            streams = streams or {"stderr": subprocess.DEVNULL}
            process = subprocess.Popen(command, cwd=tmp_path, env=environment(), encoding="utf-8", **streams)
            processes.enter_context(process)
            processes.callback(process.kill)
            return process

        yield start


@pytest.fixture
def cluster(start, tmp_path):
    file, dask = tmp_path / "scheduler.json", (sys.executable, "-m", "dask")
    scheduler = start(*dask, "scheduler", *LOOPBACK, "--port", "0", "--scheduler-file", file)
    worker = (*dask, "worker", *LOOPBACK, "--scheduler-file", file, "--no-nanny", "--nthreads", "1")
    workers = [start(*worker, "--local-directory", tmp_path) for _ in range(2)]

    def has_written_its_address():
        assert scheduler.poll() is None
        return file.exists() and file.read_text().rstrip().endswith("\n}")

    wait_until(has_written_its_address, "the scheduler", 120)
    return SimpleNamespace(
        address=json.loads(file.read_text())["address"], scheduler=scheduler, workers=workers
    )


def run_of(folder, games, name):
    plan = f"lab burger --edition reference --players 2 --parts balance --seed 1 --games {games}".split()
    return [*plan, "--bots", f"{signing_bot(folder)},easy", "-o", str(folder / f"{name}.html")]


def test_a_seed_gives_the_same_result_on_a_cluster_that_loses_a_worker(cluster, start, tmp_path):
    from distributed import Client

    with Client(cluster.address) as client:
        client.wait_for_workers(2, timeout=120)
    games, (lost, other) = 80, cluster.workers
    run = start(
        *TARSAS,
        *run_of(tmp_path, games, "cluster"),
        "--cluster",
        cluster.address,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    wait_for_signatures(tmp_path, lambda begun: begun.count(lost.pid) >= 3)
    lost.kill()
    begun_by_then = len((tmp_path / "bot.py.log").read_text().split())
    errors = run.communicate(timeout=300)[1]
    assert run.returncode == 0, errors
    assert begun_by_then < games
    assert set((tmp_path / "bot.py.log").read_text().split()) == {str(lost.pid), str(other.pid)}
    assert tarsas(*run_of(tmp_path, games, "here"), "--workers", 1).returncode == 0
    for kind in ("html", "csv"):
        assert (tmp_path / f"cluster.{kind}").read_bytes() == (tmp_path / f"here.{kind}").read_bytes()


@pytest.mark.parametrize(("cause", "status"), [("was lost", 1), ("Interrupted", 130)])
def test_what_was_played_outlasts_a_lost_scheduler_and_ctrl_c(cause, status, cluster, start, tmp_path):
    run = start(
        *TARSAS,
        *run_of(tmp_path, 99999, "cut"),
        "--cluster",
        cluster.address,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    wait_for_signatures(tmp_path, lambda begun: len(begun) >= 10)
    if cause == "Interrupted":
        run.send_signal(signal.SIGINT)
    else:
        cluster.scheduler.kill()
    errors = run.communicate(timeout=120)[1]
    assert run.returncode == status and errors.endswith(f"{cause}.\n") and "Traceback" not in errors, errors
    assert int(rows_of(tmp_path / "cut.csv")[0]["games"]) >= 5


@pytest.mark.parametrize(
    "address", ["", "tcp://127.0.0.1:abc", "foo://127.0.0.1:1", "127.0.0.1:99999", "127.0.0.1"]
)
def test_a_malformed_address_is_refused_before_dask_tries_it(address):
    with pytest.raises(BadInput, match="needs a scheduler's address"):
        next(on_cluster(abs, 1, address))


def test_an_address_where_no_scheduler_listens_gets_one_message(tmp_path):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        assert "No Dask scheduler answers" in refusal(
            "lab", "burger", "--cluster", address, "-o", tmp_path / "a.html"
        )
