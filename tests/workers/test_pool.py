"""A server's worker processes."""

import asyncio
import os
import pickle
import time
from contextlib import aclosing, closing
from functools import partial
from random import Random

import pytest

import tarsas
from tarsas.web.serving.limits import Limiter, Limits, TooMuch
from tarsas.workers.pickling import pickled
from tarsas.workers.pool import Haste, Pool
from tarsas.workers.worker import JobFailed, Worker


def with_one_worker(use):
    async def run():
        async with aclosing(Pool(Limiter(Limits(), behind_proxy=False), workers=1)) as pool:
            return await use(partial(pool.run, "a-table"))

    return asyncio.run(run())


def test_a_fault_costs_its_job_alone_and_a_worker_that_dies_is_replaced():
    async def use(run):
        first = await run(Haste.FOR_A_BOT, os.getpid)
        with pytest.raises(JobFailed, match="invalid literal"):
            await run(Haste.FOR_A_BOT, partial(int, "x"))
        assert await run(Haste.FOR_A_BOT, os.getpid) == first != os.getpid()
        with pytest.raises(JobFailed, match="lost"):
            await run(Haste.FOR_A_BOT, partial(os._exit, 1))
        assert await run(Haste.FOR_A_BOT, os.getpid) != first

    with_one_worker(use)


def test_a_worker_that_hangs_is_replaced():
    with closing(Worker()) as worker:
        assert "did not answer" in worker.run(pickled(partial(time.sleep, 600)), 0.1).fault
        assert worker.run(pickled(partial(abs, -3)), 60).result == 3


def test_a_persons_job_passes_the_bots_and_theirs_pass_a_review():
    async def use(run):
        done = []

        async def job(haste):
            await run(haste, os.getpid)
            done.append(haste)

        await asyncio.gather(job(Haste.FOR_A_BOT), *map(job, reversed(Haste)))
        return done[1:]

    assert with_one_worker(use) == [Haste.FOR_A_PERSON, Haste.FOR_A_BOT, Haste.IN_THE_BACKGROUND]


def test_a_workers_time_counts_against_whoever_asked_and_nobody_else():
    limiter = Limiter(Limits(thinking_seconds_an_hour=1), behind_proxy=False)

    async def ask():
        async with aclosing(Pool(limiter, workers=1)) as pool:
            limiter.ask_to_think("a-table", "anna")
            await pool.run("a-table", Haste.FOR_A_PERSON, partial(sum, range(10**6)))

    asyncio.run(ask())
    with pytest.raises(TooMuch, match="coach"):
        limiter.ask_to_think("another-table", "anna")
    limiter.ask_to_think("another-table", "bela")
    assert limiter.thinking_wait("a-table") > limiter.thinking_wait("another-table") == 0


@pytest.mark.parametrize(("name", "options"), [("burger", {"guests": 14}), ("goals", {"target": 9})])
def test_a_game_is_unpickled_as_it_was_and_jobs_share_one_edition(name, options):
    game, rng = tarsas.new_game(name, ["Anna", "Béla"], "reference", options), Random(1)
    for _ in range(12):
        for _ in range(10):
            game.play(rng.choice(game.legal()))
        twin, other = (pickle.loads(pickled(game)) for _ in range(2))
        assert twin.setup.edition is other.setup.edition
        assert twin.setup.options == game.setup.options
        for one in (game, twin):
            one.play(one.legal()[0])
        assert (twin.view(0), twin.moves()) == (game.view(0), game.moves())
