"""Writing to standard output, which may be a pipe that is closed early."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


def print_lines(lines: Iterable[str]) -> None:
    with _until_closed():
        for line in lines:
            print(line)


def print_utf8(text: str) -> None:
    """A file's text, whatever the encoding of the console or pipe."""
    with _until_closed():
        sys.stdout.buffer.write(text.encode())


@contextmanager
def _until_closed() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has all it wants, as `head` has. Python flushes once more on exit, which must not fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
