"""`tarsas play` as a person meets it: in a real pseudo-terminal, or in this process, which is quicker."""

import io
import json
import os
import random
import re
import select
import struct
import subprocess
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from rich.cells import cell_len

from tarsas.cli import app
from tests.support.command import TARSAS, environment
from tests.support.server import wait_until

CTRL_C, CTRL_D = "\x03", "\x04"
PROMPT = re.compile(r"(?m)^> \Z")
ESCAPE = re.compile(r"\x1b\[[?\d;]*[A-Za-z]")
OTHER_SCREEN = re.compile(r"(?s)\x1b\[\?1049h.*?(?:\x1b\[\?1049l|\Z)")
UNSET = ("NO_COLOR", "COLUMNS", "LINES", "LANGUAGE", "COLORTERM")
# What a dialogue draws when it is given no seed.
DRAWN_SEED = 2024


def seen(output):
    return ESCAPE.sub("", output).replace("\r", "")


def too_wide(output, columns=80):
    """A command that is there to be copied stays on one line, however long its path."""
    return [
        it for it in seen(output).splitlines() if cell_len(it) > columns and not it.startswith("  tarsas ")
    ]


def numbers(screen):
    """Those of the last menu."""
    menu = seen(screen).partition("\n\n")[1] and seen(screen).rpartition("\n\n")[2]
    return re.findall(r"(?m)(?:^ {0,2}| {2,})(\d+) \S", menu)


class Keyboard:
    """The command, with a terminal of 80 columns as its controlling terminal."""

    def __init__(self, folder, *arguments, **variables):
        import fcntl
        import termios

        self._ours, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        kept = {key: value for key, value in environment().items() if key not in UNSET}
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "INPUTRC": os.devnull}
        self.process = subprocess.Popen(
            [*TARSAS, "play", *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=folder,
            env=kept | usual | {"XDG_DATA_HOME": str(folder), "HOME": str(folder)} | variables,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        self._bytes = b""
        self.has_ended = False

    @property
    def output(self):
        return self._bytes.decode(errors="replace")

    def read(self, until=PROMPT):
        """What is written from now until a question, or the end."""
        new = b""
        while not until.search(seen(new.decode(errors="replace"))):
            assert select.select([self._ours], [], [], 90)[0], f"no answer after {new[-2000:]!r}"
            try:
                more = os.read(self._ours, 1 << 16)
            except OSError:
                more = b""
            if not more:
                self.has_ended = True
                break
            new += more
        self._bytes += new
        return new.decode(errors="replace")

    def press(self, keys, until=PROMPT):
        if CTRL_C in keys:
            # Python's readline misses a signal that comes after its prompt but before it waits for a key.
            wait_until(self._is_waiting, "the command to wait for a key")
        os.write(self._ours, keys.encode())
        return self.read(until)

    def _is_waiting(self):
        """Only Linux tells."""
        status = Path(f"/proc/{self.process.pid}/status")
        return not status.exists() or "State:\tS" in status.read_text()

    def enter(self, line=""):
        return self.press(f"{line}\r")

    def hang_up(self):
        os.close(self._ours)
        self._ours = None

    def status(self):
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self._ours is not None:
            self.hang_up()


def dialogue(arguments, lines=(), columns=80):
    """All that the command writes. `lines` is what is typed, or a function of the latest screen.

    Input ends when the lines run out, or the function gives None.
    """
    output, read = io.StringIO(), 0
    script = None if callable(lines) else iter(lines)

    def ask(prompt):
        nonlocal read
        screen = output.getvalue()[read:]
        read += len(screen) + output.write(prompt)
        if (line := next(script, None) if script else lines(screen)) is None:
            raise EOFError
        return line

    variables = {"COLUMNS": str(columns), "LANGUAGE": "en", "TTY_COMPATIBLE": "0"}
    # Not by --seed, which would take the place of a saved game's own.
    seeded = patch("secrets.randbelow", return_value=DRAWN_SEED)
    with patch("builtins.input", ask), patch.dict(os.environ, variables), redirect_stdout(output), seeded:
        app(["play", *map(str, arguments)], standalone_mode=False)
    return output.getvalue()


def at_random(seed, most):
    """A person who picks from the list, looks at everything now and then, and leaves after so many lines."""
    rng, typed, menu = random.Random(seed), 0, []

    def answer(screen):
        nonlocal typed, menu
        typed, menu = typed + 1, numbers(screen) or menu
        if typed > most:
            return None
        return (
            rng.choice(["board", "words", "odds", "help", "secret"]) if typed % 17 == 3 else rng.choice(menu)
        )

    return answer


def position(folder, game, players=("Anna", "Béla"), moves=(), **record):
    """A record to carry on from."""
    path = folder / "position.json"
    path.write_text(json.dumps({"game": game, "players": players, "moves": moves, **record}), "utf-8")
    return path


def saved(path):
    return json.loads(path.read_text("utf-8"))
