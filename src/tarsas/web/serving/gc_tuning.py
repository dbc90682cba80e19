"""Keeping the interpreter's own pauses away from people's moves."""

import gc
import sys
import time

# Seconds between looks at how busy the process is, and the share of a core below which it is quiet.
LOOK_EVERY = 5
QUIET = 0.05
# Seconds of work after which a collection is worth its pause.
WORK_BETWEEN_COLLECTIONS = 1
# New objects after which it comes all the same. That bounds the garbage on a server that is never quiet.
OBJECTS_BETWEEN_COLLECTIONS = 400_000


class Collector:
    """Python's default would stop a busy server for 15 ms several times a second, and find almost nothing."""

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 0, 0)
        # A commit in a thread must win the interpreter back after each of its statements.
        sys.setswitchinterval(0.001)
        self._looked_at = time.monotonic()
        self._work_then = self._work_when_collected = time.process_time()

    def tick(self) -> None:
        now, work = time.monotonic(), time.process_time()
        if now - self._looked_at < LOOK_EVERY:
            return
        is_quiet = work - self._work_then < QUIET * (now - self._looked_at)
        if is_quiet and work - self._work_when_collected > WORK_BETWEEN_COLLECTIONS:
            gc.collect()
            self._work_when_collected = time.process_time()
        self._looked_at, self._work_then = now, work
