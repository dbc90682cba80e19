"""A contest's games, shared out among processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait

from tarsas.thinking.arena import Contest, Outcome

# Starting a process takes about as long as this many quick games.
GAMES_WORTH_A_WORKER = 25
# Windows can wait on no more pipes than this.
MOST_WORKERS = 60


class WorkerLost(RuntimeError):
    """A worker ended before it had played its share."""


def usual_workers(games: int) -> int:
    return max(1, min(os.cpu_count() or 1, games // GAMES_WORTH_A_WORKER))


def outcomes(contest: Contest, games: int, workers: int = 1) -> Generator[Outcome, None, None]:
    """Each game's outcome, as it ends. Closing the generator stops the workers at once.

    The standard pools do not serve: one waits for running games on Ctrl-C, the other hangs on a lost worker.
    """
    workers = min(workers, games, MOST_WORKERS)
    if workers <= 1:
        yield from map(contest.outcome, range(games))
        return
    # Spawn is the one start method that every system has, and it is safe beside a progress bar's thread.
    context = multiprocessing.get_context("spawn")
    processes = []
    owed: dict[Connection, int] = {}
    try:
        for first in range(workers):
            share = range(first, games, workers)
            reader, writer = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(contest, share, writer), daemon=True)
            with writer, _ctrl_c_held_back():
                process.start()
                processes.append(process)
            owed[reader] = len(share)
        yield from _gather(owed)
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _gather(owed: dict[Connection, int]) -> Iterator[Outcome]:
    while busy := [reader for reader, games in owed.items() if games]:
        ready = wait(busy)
        for reader in busy:
            if reader in ready:
                try:
                    outcome = reader.recv()
                except EOFError:
                    raise WorkerLost("A worker process was stopped before its games were over.") from None
                owed[reader] -= 1
                yield outcome


def _work(contest: Contest, numbers: range, results: Connection) -> None:
    # Ctrl-C reaches every process of the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        for number in numbers:
            results.send(contest.outcome(number))


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits the mask, which covers it while it is still importing."""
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
