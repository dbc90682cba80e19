"""Ctrl-C reaches every process of a terminal. The parent alone answers it, and its workers do not."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """Start a worker within this. It inherits the mask, which covers it while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    # The first process would start the tracker, and starting that clears the mask.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
