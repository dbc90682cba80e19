"""Kits for a server: made one at a time, each in a process of its own, and kept for whoever asks next."""

import asyncio
import logging
from collections import OrderedDict
from functools import partial

from tarsas.core.errors import BadInput
from tarsas.press.order import Order
from tarsas.workers.pickling import pickled
from tarsas.workers.worker import Worker

logger = logging.getLogger(__name__)

MOST_WAITING = 4
MOST_BYTES_KEPT = 16 * 2**20
# Three times the larger shipped kit. This bounds the memory that a visitor's own edition can take.
MOST_SHAPES = 50_000
# Seconds. A shipped edition takes about two, but a worker yields to every other program on the machine.
PATIENCE = 120


class NotNow(BadInput):
    """The order was good, but it could not be filled just now."""


class KitQueue:
    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._kept: OrderedDict[Order, bytes] = OrderedDict()
        self._making: dict[Order, asyncio.Task[bytes | BadInput]] = {}
        self._turn = asyncio.Lock()

    def knows(self, order: Order) -> bool:
        """Whether this order would cost no more work."""
        return order in self._kept or order in self._making

    async def kit(self, order: Order) -> bytes:
        if order in self._kept:
            self._kept.move_to_end(order)
            return self._kept[order]
        if order not in self._making:
            if len(self._making) >= MOST_WAITING:
                raise NotNow("Other kits are being made. Try again in a moment.")
            self._making[order] = asyncio.create_task(self._make(order))
        # Others may be waiting for the same kit when this visitor leaves.
        made = await asyncio.shield(self._making[order])
        if isinstance(made, BadInput):
            raise made
        return made

    async def aclose(self) -> None:
        for task in self._making.values():
            task.cancel()
        await asyncio.gather(*self._making.values(), return_exceptions=True)

    async def _make(self, order: Order) -> bytes | BadInput:
        # Not the bots' workers: the typesetter never gives its memory back, and would hold up their moves.
        worker = Worker()
        try:
            async with self._turn:
                job = pickled(partial(_kit_or_refusal, order))
                answer = await asyncio.to_thread(worker.run, job, self._patience)
        finally:
            worker.close()
            del self._making[order]
        if answer.fault:
            logger.error("A kit could not be made: %s", answer.fault)
            return NotNow("The kit could not be made. The server's log says why.")
        made: bytes | BadInput = answer.result
        if isinstance(made, bytes):
            self._keep(order, made)
        return made

    def _keep(self, order: Order, pdf: bytes) -> None:
        self._kept[order] = pdf
        while sum(map(len, self._kept.values())) > MOST_BYTES_KEPT:
            self._kept.popitem(last=False)


def _kit_or_refusal(order: Order) -> bytes | BadInput:
    from tarsas.press.document import make_pdf

    try:
        return make_pdf(order, MOST_SHAPES)
    except BadInput as refusal:
        return refusal
