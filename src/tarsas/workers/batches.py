"""Numbered games, shared out among processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from tarsas.bots.arena import Contest, Outcome
from tarsas.bots.own_bots import BotFailed
from tarsas.workers.interrupts import ctrl_c_held_back

# Starting a process takes about as long as this many quick games.
GAMES_WORTH_A_WORKER = 25
# Windows can wait on no more pipes than this.
MOST_WORKERS = 60
# The game being played and the next, so that no worker waits for the parent.
GAMES_IN_HAND = 2

T = TypeVar("T")


class WorkerLost(RuntimeError):
    """A worker ended before it had played its share."""


def usual_workers(games: int) -> int:
    return max(1, min(os.cpu_count() or 1, games // GAMES_WORTH_A_WORKER))


def outcomes(contest: Contest, games: int, workers: int = 1) -> Generator[Outcome, None, None]:
    return shared_out(contest.outcome, games, workers)


def shared_out(play: Callable[[int], T], games: int, workers: int = 1) -> Generator[T, None, None]:
    """`play(number)` for each game, as it ends. Closing the generator stops the workers at once.

    The standard pools do not serve: one waits for running games on Ctrl-C, the other hangs on a lost worker.
    """
    workers = min(workers, games, MOST_WORKERS)
    if workers <= 1:
        yield from map(play, range(games))
        return
    # Spawn is the one start method that every system has, and it is safe beside a progress bar's thread.
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(play, theirs), daemon=True)
            with theirs, ctrl_c_held_back():
                process.start()
                processes.append(process)
            pipes.append(ours)
        yield from _deal_and_gather(pipes, iter(range(games)))
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _deal_and_gather(pipes: Sequence[Connection], numbers: Iterator[int]) -> Iterator[Any]:
    """Games differ much in length, so a worker is dealt a new one whenever it ends one."""
    owed = dict.fromkeys(pipes, 0)

    def deal(pipe: Connection) -> None:
        if (number := next(numbers, None)) is not None:
            pipe.send(number)
            owed[pipe] += 1

    with _while_workers_live():
        for pipe in [*pipes] * GAMES_IN_HAND:
            deal(pipe)
    while busy := [pipe for pipe in pipes if owed[pipe]]:
        ready = wait(busy)
        for pipe in busy:
            if pipe in ready:
                with _while_workers_live():
                    result = pipe.recv()
                    owed[pipe] -= 1
                    deal(pipe)
                if isinstance(result, BotFailed):
                    raise result
                yield result


@contextmanager
def _while_workers_live() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError):
        raise WorkerLost("A worker process was stopped before its games were over.") from None


def _work(play: Callable[[int], object], pipe: Connection) -> None:
    # Ctrl-C reaches every process of the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(play(pipe.recv()))
            except BotFailed as failure:
                pipe.send(failure)
