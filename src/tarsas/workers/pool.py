"""A server's worker processes. Every search is done there, so that no move waits for it."""

import asyncio
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol, TypeVar

from tarsas.workers.pickling import pickled
from tarsas.workers.worker import Answer, Worker

MOST_WORKERS = 8
# Seconds. A job takes about one, but a worker yields to every other program on the machine.
PATIENCE = 30
# The tables whose solved matches a worker is likely still to hold.
TABLES_KNOWN = 8

T = TypeVar("T")


class Haste(IntEnum):
    """For how many seconds a job lets later and more urgent ones pass. So none waits for ever."""

    FOR_A_PERSON = 0
    FOR_A_BOT = 5
    IN_THE_BACKGROUND = 7


class Meter(Protocol):
    """Rations the workers' time."""

    def thinking_wait(self, table_id: str) -> float:
        """Seconds until this table may have another job done."""

    def spend_thinking(self, table_id: str, seconds: float) -> None: ...


@dataclass(eq=False)
class _Job:
    table_id: str
    call: bytes
    due: float
    done: asyncio.Future[Answer]


class Pool:
    def __init__(self, meter: Meter, workers: int | None = None) -> None:
        workers = workers or min(os.cpu_count() or 1, MOST_WORKERS)
        self._meter = meter
        self._known = {Worker(): deque[str](maxlen=TABLES_KNOWN) for _ in range(workers)}
        self._idle = list(self._known)
        self._waiting: list[_Job] = []
        # Pipes block, and not every system's event loop can wait on one.
        self._threads = ThreadPoolExecutor(workers, "worker")

    async def run(self, table_id: str, haste: Haste, call: Callable[[], T]) -> T:
        """What this call gives in a worker. It must be one that pickles, such as a `partial`."""
        sent = pickled(call)
        await asyncio.sleep(self._meter.thinking_wait(table_id))
        job = _Job(table_id, sent, time.monotonic() + haste, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._hand_out()
        result: T = (await job.done).result_or_raise()
        return result

    async def aclose(self) -> None:
        for job in self._waiting:
            job.done.cancel()
        for worker in self._known:
            worker.close()
        await asyncio.to_thread(self._threads.shutdown)

    def _hand_out(self) -> None:
        self._waiting = sorted((job for job in self._waiting if not job.done.done()), key=lambda job: job.due)
        while self._waiting and self._idle:
            self._begin(self._waiting.pop(0))

    def _begin(self, job: _Job) -> None:
        """With the worker that knows the table if that is free, and with a new process only if need be."""
        worker = max(self._idle, key=lambda it: (it.is_running, job.table_id in self._known[it]))
        self._idle.remove(worker)
        if job.table_id not in self._known[worker]:
            self._known[worker].append(job.table_id)

        # Whoever asked may have gone by then, but the worker is free no sooner for that.
        def finish(running: asyncio.Future[Answer]) -> None:
            error = running.exception()
            answer = Answer(0, fault=repr(error)) if error else running.result()
            self._meter.spend_thinking(job.table_id, answer.seconds)
            if not job.done.done():
                job.done.set_result(answer)
            self._idle.append(worker)
            self._hand_out()

        asyncio.get_running_loop().run_in_executor(
            self._threads, worker.run, job.call, PATIENCE
        ).add_done_callback(finish)
