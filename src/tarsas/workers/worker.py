"""One worker process of a server, which does one job at a time."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from tarsas.workers.interrupts import ctrl_c_held_back

# Low enough that the server's own thread gets a core whenever it has a move to answer.
NICENESS = 10


class Thought(NamedTuple):
    # Of the processor's time.
    seconds: float
    result: Any = None
    fault: str | None = None
    was_lost: bool = False


class Worker:
    """Its process starts with the first job, and again after any job that it died of or hung on."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._lock = threading.Lock()

    @property
    def is_awake(self) -> bool:
        return self._running is not None

    def think(self, parcel: bytes, patience: float) -> Thought:
        """Blocks until the call in this parcel has been made, or has had its time."""
        thought = self._try(parcel, patience)
        # A worker may be killed from outside, as when memory is short. That is seldom its job's fault.
        return self._try(parcel, patience) if thought.was_lost else thought

    def _try(self, parcel: bytes, patience: float) -> Thought:
        try:
            line = self._line()
            line.send_bytes(parcel)
            if line.poll(patience):
                thought: Thought = line.recv()
                return thought
            thought = Thought(patience, fault=f"The worker did not answer in {patience:g} s.")
        except (EOFError, OSError) as error:
            thought = Thought(0, fault=f"The worker was lost: {error!r}", was_lost=True)
        self._stop()
        return thought

    def close(self) -> None:
        """From any thread. A job in hand ends with a fault."""
        with self._lock:
            self._closed = True
            if running := self._running:
                running[0].kill()

    def _line(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self._stop()
        with self._lock:
            if self._closed:
                raise EOFError
            if self._running is None:
                # Spawn is the one start method that every system has, and it is safe beside threads.
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), name="worker", daemon=True)
                with theirs, ctrl_c_held_back():
                    process.start()
                self._running = process, ours
            return self._running[1]

    def _stop(self) -> None:
        with self._lock:
            running, self._running = self._running, None
        if running:
            process, line = running
            process.kill()
            process.join()
            line.close()


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    # There is a worker for each core already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            line.send(_thought(line.recv_bytes()))


def _thought(parcel: bytes) -> Thought:
    began = time.process_time()
    try:
        result = pickle.loads(parcel)()
    except Exception:
        return Thought(time.process_time() - began, fault=traceback.format_exc())
    return Thought(time.process_time() - began, result)


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers, and one that is thinking would not notice."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
