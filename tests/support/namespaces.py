"""Linux namespaces of a test's own, in which it may mount disks or make up a network."""

import shutil
import subprocess
from contextlib import contextmanager

from tests.support.programs import missing


class Namespace:
    def __init__(self, process, kind):
        self.prefix = ("nsenter", f"--target={process}", "--user", f"--{kind}", "--preserve-credentials")

    def run(self, *command, check=True, **settings):
        done = subprocess.run(
            [*self.prefix, *map(str, command)], capture_output=True, text=True, timeout=180, **settings
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done


@contextmanager
def namespace(kind, *programs):
    """`kind` is "mount" or "net"; `programs` are those that the test will run in it."""
    for program in ("unshare", "nsenter", *programs):
        if not shutil.which(program):
            missing(f"{program} was not found, so no {kind} namespace can be set up.")
    # It lasts until the holder's input closes, so it cannot outlive the tests.
    hold = ["unshare", "--map-root-user", f"--{kind}", "sh", "-c", "echo made; exec cat"]
    with subprocess.Popen(hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        if holder.stdout.readline() != "made\n":
            missing(f"This system does not permit a {kind} namespace.")
        yield Namespace(holder.pid, kind)
