"""Where a command's results go: standard output, which may be closed or full, and the files that it names."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tarsas.core.errors import BadInput, printable
from tarsas.reading.files import writing


def print_lines(lines: Iterable[str]) -> None:
    with standard_output():
        for line in lines:
            print(line)


def print_utf8(text: str) -> None:
    """A file's text, whatever the encoding of the console or pipe."""
    with standard_output():
        sys.stdout.buffer.write(text.encode())


def refuse_to_replace(path: Path, *endings: str) -> None:
    """A slip of the hand must not put a result in the place of an edition, a bot or a letter."""
    if path.suffix.lower() not in endings and os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113
        name = printable(str(path))
        raise BadInput(f"{name} exists already, and would be lost. Pick a name that ends in {endings[0]}.")


@contextmanager
def standard_output() -> Iterator[None]:
    """Goes round whatever writes to it."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more on exit, which must not fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader that has closed the pipe has all it wants, as `head` has.
        if not isinstance(error, BrokenPipeError):
            with writing("the output"):
                raise
