"""Numbered games, shared out among processes."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from multiprocessing.connection import wait
from typing import Any, TypeVar

from tarsas.bots.own_bots import BotFailed
from tarsas.workers.pickling import pickled
from tarsas.workers.worker import Worker

# Starting a process takes about as long as this many quick games.
GAMES_WORTH_A_WORKER = 25
# Windows can wait on no more pipes than this.
MOST_WORKERS = 60
# The game being played and the next, so that no worker waits for the parent.
GAMES_IN_HAND = 2

T = TypeVar("T")


class WorkerLost(RuntimeError):
    """A worker ended before it had played its share."""


def shared_out(play: Callable[[int], T], games: int, workers: int | None = 1) -> Generator[T, None, None]:
    """`play(number)` for each game, as it ends. Closing the generator stops the workers at once.

    With `workers` None, as many are started as the games are worth, up to one for each core.
    The standard pools do not serve: one waits for running games on Ctrl-C, the other hangs on a lost worker.
    """
    if workers is None:
        workers = min(os.cpu_count() or 1, games // GAMES_WORTH_A_WORKER)
    workers = min(workers, games, MOST_WORKERS)
    if workers <= 1:
        yield from map(play, range(games))
        return
    # Somebody is waiting for these games, and there is no server to give way to.
    crew = [Worker(partial(played_or_failure, play), niceness=0) for _ in range(workers)]
    try:
        for result in _deal_and_gather(crew, iter(range(games))):
            if isinstance(result, BotFailed):
                raise result
            yield result
    except (EOFError, ConnectionError):
        raise WorkerLost("A worker process was stopped before its games were over.") from None
    finally:
        for worker in crew:
            worker.close()
        for worker in crew:
            worker.stop()


def played_or_failure(play: Callable[[int], T], number: int) -> T | BotFailed:
    """A bot's failure is no fault of the worker's. It travels back whole, with its record."""
    try:
        return play(number)
    except BotFailed as failure:
        return failure


def _deal_and_gather(crew: Sequence[Worker], numbers: Iterator[int]) -> Iterator[Any]:
    """Games differ much in length, so a worker is dealt a new one whenever it ends one."""
    owed = dict.fromkeys(crew, 0)

    def deal(worker: Worker) -> None:
        if (number := next(numbers, None)) is not None:
            worker.send(pickled(number))
            owed[worker] += 1

    for worker in [*crew] * GAMES_IN_HAND:
        deal(worker)
    while busy := {worker.pipe(): worker for worker in crew if owed[worker]}:
        ready = wait(busy)
        for pipe, worker in busy.items():
            if pipe in ready:
                answer = worker.receive()
                owed[worker] -= 1
                deal(worker)
                yield answer.result_or_raise()
