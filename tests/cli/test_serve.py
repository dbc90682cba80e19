"""`tarsas serve` and plain `tarsas`: starting, refusing to start, and stopping."""

import contextlib
import re
import signal
import socket
import subprocess
import sys

import pytest

from tarsas.web.serving.addresses import USUAL_PORT
from tests.support.api import ApiTable
from tests.support.command import TARSAS, environment, refusal
from tests.support.line import Line
from tests.support.seeding import stored
from tests.support.server import Server, free_port, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and a shell script.")


def serve_refusal(db, *arguments):
    return refusal("serve", "--no-browser", "--db", db, "--port", 0, *arguments)


def test_a_port_in_use_is_refused_before_a_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in serve_refusal(tmp_path / "games.db", "--port", port)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--limit", "tables-a-hour=5"), "did you mean “tables-an-hour”"),
        pytest.param(("--limit", "open-pages=0"), "open-pages", marks=pytest.mark.full),
        (("--limit", f"tables-an-hour={'9' * 400}"), "whole number from 1"),
        pytest.param(("--port", "70000"), "no port 70000", marks=pytest.mark.full),
        pytest.param(("--proxy", "nginx"), "an address or a network", marks=pytest.mark.full),
        pytest.param(("--url", "https://games.test/tarsas"), "must look like", marks=pytest.mark.full),
    ],
)
def test_a_bad_setting_is_refused_with_the_cause(tmp_path, arguments, cause):
    assert cause in serve_refusal(tmp_path / "games.db", *arguments)


def test_a_database_that_does_not_answer_is_refused_without_its_password():
    message = serve_refusal(f"postgresql://anna:hunter2@127.0.0.1:{free_port()}/games")
    assert "Cannot open the database" in message and "hunter2" not in message


@posix_only
def test_plain_tarsas_moves_to_a_free_port_and_opens_the_browser_there(tmp_path):
    browser, opened, db = tmp_path / "browser", tmp_path / "opened", tmp_path / "games.db"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    settings = environment(BROWSER=str(browser), TARSAS_DB=str(db), HOME=str(tmp_path), XDG_DATA_HOME="")
    with contextlib.ExitStack() as stack:
        # If this fails, something else has taken the port, which serves as well.
        with contextlib.suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        server = stack.enter_context(
            subprocess.Popen(TARSAS, stdout=subprocess.PIPE, encoding="utf-8", env=settings)
        )
        stack.callback(server.kill)
        server.url, port = re.fullmatch(
            r"Társas is at (http://127.0.0.1:(\d+))\n", server.stdout.readline()
        ).groups()
        assert int(port) != USUAL_PORT
        assert wait_until(lambda: opened.exists() and opened.read_text(), "the browser") == f"{server.url}\n"
        assert stored(db, ApiTable.create(server).id)


@posix_only
def test_ctrl_c_stops_a_busy_server_quietly_and_leaves_one_file(tmp_path):
    with Server(tmp_path / "games.db") as server:
        bots = [{"name": name, "bot": "random"} for name in ("Robi", "Csipi")]
        table = ApiTable.create(server, "goals", bots)
        with Line(server, table.id) as line:
            line.reach(line.version + 5)
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(15) == 0
        assert server.output().endswith("Press Ctrl-C to stop.\n")
    assert [file.name for file in tmp_path.iterdir()] == ["games.db"]
    assert stored(server.db, table.id).table.version >= line.version
