#!/usr/bin/env python3
"""Installs Társas inside this checkout if need be, and starts it. Arguments go to `tarsas`."""

import os
import signal
import subprocess
import sys

from installing.commands import INTERRUPTED
from installing.environment import Environment


def main() -> int:
    environment = Environment("play")
    environment.prepare()
    command = [str(environment.program("tarsas")), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the game too, which stops in its own time.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
