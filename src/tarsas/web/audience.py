"""The pages that show one table, and what each of them has been sent."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from tarsas.art.scene import Region
from tarsas.core.events import Event
from tarsas.table.errors import NoSuchTable
from tarsas.table.table import Step, Table
from tarsas.web.scenery import Frame, Scenery
from tarsas.words.voice import Voice

# Messages that may wait for a slow page. Past that it is cut off, and catches up when it reconnects.
LONGEST_BACKLOG = 500

Message = dict[str, Any]


class Page:
    def __init__(self, device: str, voice: Voice) -> None:
        self.device = device
        self.voice = voice
        self.draft = ""
        # The data that each region was last drawn from.
        self.shown: dict[str, tuple[object, ...]] = {}
        # None closes the socket.
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, message: Message) -> None:
        if (backlog := self.outbox.qsize()) <= LONGEST_BACKLOG:
            self.outbox.put_nowait(
                json.dumps(message, ensure_ascii=False) if backlog < LONGEST_BACKLOG else None
            )

    def changed(self, regions: Iterable[Region], scenery: Scenery, drawn: dict[str, Markup]) -> list[Markup]:
        """Those of these regions that this page does not show yet, drawn unless they are in `drawn`."""
        fresh = []
        for region in regions:
            if self.shown.get(region.id) != region.data:
                self.shown[region.id] = region.data
                if region.id not in drawn:
                    drawn[region.id] = scenery.draw(region)
                fresh.append(drawn[region.id])
        return fresh


class Audience:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.pages: list[Page] = []
        self._sceneries: dict[str, Scenery] = {}

    def scenery(self, page: Page) -> Scenery:
        if page.voice.language not in self._sceneries:
            self._sceneries[page.voice.language] = Scenery(self.table, page.voice)
        return self._sceneries[page.voice.language]

    def join(self, page: Page, missed: Sequence[Event]) -> None:
        """A page that connects gets the present regions and the log lines that it missed."""
        self.pages.append(page)
        self.show_present(page, missed)

    def show_present(self, page: Page, missed: Sequence[Event] = ()) -> None:
        scenery, seats = self.scenery(page), self.table.seats_of(page.device)
        frame = scenery.present(seats, page.draft)
        frame.log, frame.pause = scenery.log(missed, seats), 0
        self._send(page, [(frame, self.table.told)])

    def moved_on(self, table: Table, steps: list[Step]) -> None:
        shared: dict[tuple[frozenset[int], str], list[tuple[Frame, int]]] = {}
        for page in self.pages:
            if not steps:
                self.show_present(page)
                continue
            page.draft = ""
            scenery, seats = self.scenery(page), table.seats_of(page.device)
            viewer = (seats, page.voice.language)
            if viewer not in shared:
                shared[viewer] = [
                    (scenery.frame(step, seats, newest=step is steps[-1]), step.told + len(step.events))
                    for step in steps
                ]
            self._send(page, shared[viewer])

    def closed(self, reason: Exception) -> None:
        for page in self.pages:
            page.send({"go": "/"} if isinstance(reason, NoSuchTable) else {"reload": True})
            page.outbox.put_nowait(None)

    def _send(self, page: Page, frames: list[tuple[Frame, int]]) -> None:
        """Frames join the page's queue. `regions` are about the table, not the game, and show at once."""
        scenery, seats = self.scenery(page), self.table.seats_of(page.device)
        page.send(
            {
                "version": self.table.saved.version,
                "frames": [
                    {
                        "regions": page.changed(frame.regions, scenery, frame.drawn),
                        "log": frame.log,
                        "told": told,
                        "pause": frame.pause,
                        "mine": frame.has_controls,
                    }
                    for frame, told in frames
                ],
                "regions": page.changed([scenery.vote(seats)], scenery, {}),
            }
        )
