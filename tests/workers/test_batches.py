"""Numbered games, shared out among the same workers that a server uses."""

import multiprocessing
import os
from contextlib import closing
from functools import partial
from operator import truediv

import pytest

from tarsas.bots.arena import new_contest
from tarsas.workers.batches import WorkerLost, shared_out
from tarsas.workers.pickling import pickled
from tarsas.workers.worker import NICENESS, JobFailed, Worker

NICEST = 19


def test_a_lost_worker_ends_the_run_and_the_other_workers():
    before = set(multiprocessing.active_children())
    played = shared_out(new_contest("burger", ["easy", "easy"], seed=1).outcome, games=10**6, workers=2)
    next(played)
    lost, other = set(multiprocessing.active_children()) - before
    lost.kill()
    with pytest.raises(WorkerLost):
        list(played)
    assert not other.is_alive()


def test_a_fault_in_a_game_ends_the_run_with_its_traceback():
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        list(shared_out(partial(truediv, 1), games=4, workers=2))


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX priorities")
def test_only_a_servers_worker_gives_way_to_other_programs():
    usual = os.nice(0)
    # Game 0 asks for its worker's niceness, and game 1 adds one to the other's.
    assert min(shared_out(os.nice, games=2, workers=2)) == usual
    with closing(Worker()) as worker:
        assert worker.run(pickled(partial(os.nice, 0)), 60).result == min(usual + NICENESS, NICEST)
