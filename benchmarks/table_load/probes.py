"""Looking inside our running server."""

import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from table_load.processes import Child, Failed, running

PATIENCE = 30


def tables_in_memory(server: Child) -> int:
    return int(_ask(server, "count"))


@contextmanager
def profiled(server: Child, file: Path | None) -> Iterator[None]:
    if file is None:
        yield
    elif file.suffix == ".prof":
        _ask(server, "profile")
        yield
        _ask(server, f"dump {file.resolve()}")
    else:
        kind = "flamegraph" if file.suffix == ".svg" else "raw"
        command = ["py-spy", "record", "--nonblocking", "--threads", "--format", kind, "--output", str(file)]
        with running("py-spy", [*command, "--pid", str(server.process.pid)]) as spy:
            spy.hear(PATIENCE)
            yield
            spy.process.send_signal(signal.SIGINT)
            try:
                status = spy.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                status = 1
            if status:
                raise Failed("py-spy wrote no profile.")


def _ask(server: Child, question: str) -> str:
    server.tell(question)
    return server.hear(PATIENCE)
