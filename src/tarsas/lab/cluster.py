"""Numbered games, shared out among the workers of a Dask scheduler."""

import logging
import pickle
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from tarsas.bots.own_bots import BotFailed
from tarsas.core.errors import BadInput, printable, quoted
from tarsas.workers.batches import GAMES_IN_HAND, WorkerLost, played_or_failure
from tarsas.workers.pickling import pickled

PORTS = range(1, 2**16)
SECONDS_TO_CONNECT = 5
SECONDS_FOR_A_WORKER = 60
# Workers may come and go, so they are counted again after this many games.
GAMES_BETWEEN_COUNTS = 20

T = TypeVar("T")

# Once for each worker, so that what the bots have worked out about the edition lasts.
_unpickled_once = lru_cache(maxsize=2)(pickle.loads)


def on_cluster(play: Callable[[int], T], games: int, address: str) -> Generator[T, None, None]:
    """`play(number)` for each game, as it ends. Dask plays a lost worker's games again elsewhere."""
    with _connected(address) as client:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError

        try:
            yield from _deal_and_gather(client, pickled(play), games)
        except KilledWorker:
            raise WorkerLost("The cluster lost several workers to the same game.") from None
        except (CancelledError, ClosedClientError, OSError):
            raise WorkerLost(f"The scheduler at {quoted(address)} was lost.") from None
        except (ImportError, AttributeError) as error:
            advice = "Each needs this same version of Társas."
            raise WorkerLost(f"A worker cannot play the games: {printable(str(error))}. {advice}") from None


def _connected(address: str) -> Any:
    try:
        import distributed
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise BadInput('--cluster needs Dask, from the extra `cluster`: pip install ".[cluster]"') from None
    # Given no address, Dask would start a cluster of its own; given a malformed one, it would hang.
    try:
        _, port = get_address_host_port(address := address.strip())
    except ValueError:
        port = 0
    if port not in PORTS:
        example = "such as tcp://127.0.0.1:8786"
        raise BadInput(f"--cluster needs a scheduler's address, {example}, not {quoted(address)}.")
    # What goes wrong is said once, by the command.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, TypeError) as error:
        cause = printable(str(error))
        raise BadInput(f"No Dask scheduler answers at {quoted(address)}: {cause}.") from None
    try:
        client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)
    except TimeoutError:
        client.close()
        raise BadInput(f"The scheduler at {quoted(address)} has no workers.") from None
    return client


def _deal_and_gather(client: Any, pickled_play: bytes, games: int) -> Generator[Any, None, None]:
    """Only a few games for each thread are out at a time, so neither side's memory grows with the run."""
    from distributed import as_completed

    # A task and not scattered data, since Dask can make only a task's result again when its worker is lost.
    play = client.submit(bytes, pickled_play, pure=False)
    out: Any = as_completed(loop=client.loop)  # type: ignore[no-untyped-call]
    numbers = iter(range(games))
    for ended in range(games):
        if ended % GAMES_BETWEEN_COUNTS == 0:
            room = GAMES_IN_HAND * max(1, sum(client.nthreads().values()))
        for number in islice(numbers, max(0, room - out.count())):
            out.add(client.submit(_play, play, number, pure=False))
        result = next(out).result()
        if isinstance(result, BotFailed):
            raise result
        yield result


def _play(pickled_play: bytes, number: int) -> object:
    return played_or_failure(_unpickled_once(pickled_play), number)
