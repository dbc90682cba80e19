"""The pages that show one table, and keeping each of them up to date."""

from collections.abc import Sequence

from tarsas.core.events import Event, Undone
from tarsas.hosting.presence import Presence, present_as
from tarsas.spec.odds import without_moves
from tarsas.table.errors import NoSuchTable
from tarsas.table.events import TableEvent
from tarsas.table.playing import may_move
from tarsas.table.table import Step, Table
from tarsas.web.live.frames import Frame
from tarsas.web.live.open_page import Message, OpenPage
from tarsas.web.live.table_view import Desk, TableView
from tarsas.web.table.odds_feed import Found, OddsFeed
from tarsas.web.table.people import people_macros, people_regions, seats_in_short
from tarsas.workers.pool import Pool


class Audience:
    def __init__(self, table: Table, pool: Pool, presence: Presence) -> None:
        self.table = table
        self._presence = presence
        self._seated: object = None
        self._odds = OddsFeed(table, pool, self._odds_found)
        self.pages: list[OpenPage] = []
        self._views: dict[str, TableView] = {}
        # All of the table that the regions about its people show. Most moves change none of it.
        self._people: object = None

    def admit(self, page: OpenPage, missed: Sequence[Event]) -> None:
        if page.seats is None:
            page.seats = seats_in_short(self.table, page.who)
        if page.rematch is None:
            page.rematch = self.table.saved.rematch or ""
        self._odds.follow()
        self.show_present(page, missed)
        self._show_odds(page, [self._odds.latest or (0, None)])
        self.pages.append(page)

    def see_off(self, page: OpenPage) -> None:
        page.drop_decision()
        self.pages.remove(page)
        if not self.pages:
            self._odds.stop()

    def table_view(self, page: OpenPage) -> TableView:
        voice = page.visitor.voice
        if voice.language not in self._views:
            self._views[voice.language] = TableView(self.table, voice)
        return self._views[voice.language]

    def show_present(self, page: OpenPage, missed: Sequence[Event] = ()) -> None:
        """The present regions, and the log lines that the page has missed."""
        frames = []
        if self.table.has_begun and not page.in_lobby:
            table_view, seats = self.table_view(page), self.table.seats_of(page.who)
            frame = table_view.present(seats, Desk(page.draft, page.advice, self._odds.present))
            frame.log, frame.pause = table_view.log(missed, seats), 0
            if any(isinstance(event, Undone) for event in missed):
                frame.recent = table_view.log(self.table.recent, seats)
            frames.append(frame)
        self._send(page, frames)

    def moved_on(self, table: Table, steps: list[Step]) -> None:
        saved = table.saved
        people = self._people
        here = self.pages[0].visitor.attendance(table).here if self.pages else ()
        is_anyone_away = any(
            it.is_person and not it.bot and n not in here for n, it in enumerate(saved.seats)
        )
        waiting = saved.version if is_anyone_away else None
        self._people = (
            saved.seats,
            saved.host,
            saved.status,
            saved.proposal,
            saved.settings,
            saved.deadline,
            waiting,
        )
        self._odds.follow(
            [step for step in steps if not any(isinstance(it, TableEvent) for it in step.events)]
        )
        desk = Desk(outlook=self._odds.present)
        # By language, then by the viewer's seats.
        drawn: dict[str, dict[frozenset[int], list[Frame]]] = {}
        for page in self.pages:
            if not steps or page.in_lobby:
                self.show_present(page)
                continue
            page.drop_decision()
            table_view, seats = self.table_view(page), table.seats_of(page.who)
            viewers = drawn.setdefault(table_view.voice.language, {})
            if seats not in viewers:
                others = next(iter(viewers.values()), None)
                viewers[seats] = [
                    table_view.frame(step, seats, step is steps[-1], desk, others[place] if others else None)
                    for place, step in enumerate(steps)
                ]
            self._send(page, viewers[seats], with_people=people != self._people)
        if self._seated != (saved.seats, saved.host):
            self.count_heads()

    def count_heads(self) -> None:
        saved, pages = self.table.saved, self.pages
        self._seated = saved.seats, saved.host
        self._presence.set_here(
            saved.id, [it for page in pages if page.who for it in present_as(page.who, saved)]
        )

    def people_changed(self) -> None:
        for page in self.pages:
            self._send(page, [])

    def closed(self, reason: Exception) -> None:
        for page in self.pages:
            page.send({"deleted": True} if isinstance(reason, NoSuchTable) else {"reload": True})
            page.close()

    def _odds_found(self, found: Sequence[Found]) -> None:
        present = self._odds.present
        for page in self.pages:
            self._show_odds(page, found)
            if present and present.chance is not None and may_move(self.table, self.table.seats_of(page.who)):
                self.show_present(page)

    def _show_odds(self, page: OpenPage, found: Sequence[Found]) -> None:
        """An aside waits on the page until its playback has come to that step."""
        if page.in_lobby or not self.table.has_begun:
            return
        artist = self.table_view(page).artist
        asides = [
            {"told": told, "regions": regions}
            for told, outlook in found
            if (
                regions := [
                    artist.draw(region)
                    for region in artist.odds_regions(without_moves(outlook))
                    if page.take(region)
                ]
            )
        ]
        if asides:
            page.send({"asides": asides})

    def _send(self, page: OpenPage, frames: list[Frame], with_people: bool = True) -> None:
        """Frames join the page's queue. The rest is about the people, not the game, and shows at once."""
        table, voice = self.table, page.visitor.voice
        if page.in_lobby == table.has_begun or (
            table.has_begun and page.seats != seats_in_short(table, page.who)
        ):
            # What it shows was drawn for other eyes, down to the log.
            page.send({"reload": True})
            return
        if (rematch := table.saved.rematch) and rematch != page.rematch and not page.seats:
            page.send({"go": page.visitor.address_of(f"/tables/{rematch}")})
            return
        message: Message = {"version": table.saved.version, "frames": [page.frame(frame) for frame in frames]}
        if with_people:
            macros = people_macros(voice, table.spec)
            regions = people_regions(table, page.visitor, self.table_view(page) if table.has_begun else None)
            message["regions"] = [macros(region.id, **region.data) for region in regions if page.take(region)]
        if (unheard := table.saved.remarks - page.heard) > 0:
            message |= {
                "remarks": people_macros(voice, table.spec)("remarks", list(table.remarks)[-unheard:]),
                "heard": table.saved.remarks,
            }
            page.heard = table.saved.remarks
        page.send(message)
