"""A child process: talking to it in lines, reading what it uses, and ending it."""

import os
import select
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path


class Failed(Exception):
    """The benchmark cannot go on."""


class Child:
    def __init__(self, name: str, process: subprocess.Popen[bytes]) -> None:
        self.name = name
        self.process = process

    def tell(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{line}\n".encode())

    def hear(self, seconds: float) -> str:
        assert self.process.stdout
        if not select.select([self.process.stdout], [], [], seconds)[0]:
            raise Failed(f"{self.name} did not answer in {seconds:.0f} s.")
        if not (line := self.process.stdout.readline()):
            raise Failed(f"{self.name} has stopped.")
        return line.decode()

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads."""
        return _cpu_seconds(self.process.pid)

    def workers_cpu_seconds(self) -> float:
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return sum(_cpu_seconds(int(pid)) for listed in lists for pid in listed.read_text().split())

    def mebibytes(self, *, peak: bool = False) -> float:
        """Resident memory."""
        status = Path(f"/proc/{self.process.pid}/status").read_text().split()
        if (field := "VmHWM:" if peak else "VmRSS:") not in status:
            raise Failed(f"{self.name} has stopped.")
        return int(status[status.index(field) + 1]) / 1024


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def running(name: str, command: Sequence[str], env: Mapping[str, str] | None = None) -> Iterator[Child]:
    """Ctrl-C does not reach the child, so that children end in order and without complaints."""
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        env={**os.environ, **(env or {})},
        start_new_session=True,
    ) as process:
        try:
            yield Child(name, process)
        finally:
            process.kill()
