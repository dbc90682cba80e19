"""Gathering a run's games in such a way that Ctrl-C loses none that has ended."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tarsas.lab.playing import Played
from tarsas.lab.results import Results


def gather(games: Iterable[Played], results: Results) -> None:
    for played in games:
        with uninterrupted():
            results.add(played)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of this. A signal mask would not do: another thread may take the signal."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)
