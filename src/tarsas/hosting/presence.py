"""Which devices have a table open. Processes tell one another, and nothing of it is stored."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence

from tarsas.players.player import Identity
from tarsas.table.attendance import MINUTES_OF_GRACE, Attendance
from tarsas.table.state import SavedTable

# Seconds between a process's reports, and after which a silent process counts as gone.
REPORT_EVERY = 5
FORGET_AFTER = 12
# Enough of a device's hash to tell it from the others, and little enough to keep a report small.
_MARK = 12
_DEVICES_A_REPORT = 200
# In seconds.
GRACE = 60 * MINUTES_OF_GRACE
# Stands for all who had left before this process saw anyone at the table.
_ANYONE = "*"

Report = dict[str, list[str]]


def mark(device: str | None) -> str:
    return (device or "")[:_MARK]


def present_as(who: Identity, saved: SavedTable) -> list[str]:
    """Its holders at this table. One that has none is a spectator."""
    held = (saved.host, *(seat.holder for seat in saved.seats))
    return [holder for holder in who.holders if holder in held] or [who.device]


class Presence:
    def __init__(self, on_change: Callable[[str], None]) -> None:
        self._on_change = on_change
        self._here: dict[str, frozenset[str]] = {}
        # By table and process: its devices there, and when it last said so.
        self._elsewhere: dict[str, dict[str, tuple[frozenset[str], float]]] = {}
        # By table and mark: until when one who has left is waited for.
        self._graces: dict[str, dict[str, float]] = {}
        self._unreported: set[str] = set()
        # Whether anything takes the reports. If nothing does, they must not pile up.
        self.is_reported = False

    def at(self, table_id: str) -> frozenset[str]:
        """The marks of the devices at a table, on any process."""
        others = self._elsewhere.get(table_id, {}).values()
        return self._here.get(table_id, frozenset()).union(*[devices for devices, _ in others])

    def attendance(self, saved: SavedTable, also: Identity | None = None) -> Attendance:
        """`also` is here, though its socket may not be open yet."""
        present = self.at(saved.id) | set(map(mark, also.holders if also else ()))
        graces = self._graces.get(saved.id)

        def is_gone(device: str | None) -> bool:
            return (
                graces is not None
                and mark(device) not in present
                and not {_ANYONE, mark(device)} & graces.keys()
            )

        # A program's seat has no holder, and is neither here nor gone.
        people = {number: seat.holder for number, seat in enumerate(saved.seats) if seat.holder}
        return Attendance(
            frozenset(number for number, device in people.items() if mark(device) in present),
            frozenset(number for number, device in people.items() if is_gone(device)),
            saved.host is not None and is_gone(saved.host),
        ).at(saved)

    def end_graces(self) -> None:
        now = time.monotonic()
        for table_id, graces in list(self._graces.items()):
            if graces and min(graces.values()) <= now:
                self._graces[table_id] = {device: until for device, until in graces.items() if until > now}
                if not self._graces[table_id] and not self.at(table_id):
                    del self._graces[table_id]
                self._on_change(table_id)

    def set_here(self, table_id: str, devices: Sequence[str]) -> None:
        before = self.at(table_id)
        self._here[table_id] = frozenset(map(mark, devices))
        if not devices:
            del self._here[table_id]
        if self.is_reported:
            self._unreported.add(table_id)
        self._tell(table_id, before)

    def hear(self, process: str, report: Mapping[str, Sequence[str]]) -> None:
        for table_id, devices in report.items():
            before, others = self.at(table_id), self._elsewhere.setdefault(table_id, {})
            if process not in others and table_id in self._here:
                # That process is new to this table, and does not know yet who is here.
                self._unreported.add(table_id)
            others[process] = (frozenset(devices), time.monotonic())
            self._tell(table_id, before)

    def forget_the_silent(self) -> None:
        stale = time.monotonic() - FORGET_AFTER
        for table_id, others in list(self._elsewhere.items()):
            before = self.at(table_id)
            self._elsewhere[table_id] = {
                process: heard for process, heard in others.items() if heard[1] > stale
            }
            if not self._elsewhere[table_id]:
                del self._elsewhere[table_id]
            self._tell(table_id, before)

    def reports(self, everything: bool) -> Iterator[Report]:
        """What the other processes should be told, in pieces small enough for one notice each."""
        tables, self._unreported = self._unreported | (self._here.keys() if everything else set()), set()
        report: Report = {}
        size = 0
        for table_id in tables:
            devices = sorted(self._here.get(table_id, ()))[:_DEVICES_A_REPORT]
            if size + len(devices) + 2 > _DEVICES_A_REPORT + 2:
                yield report
                report, size = {}, 0
            report[table_id] = devices
            size += len(devices) + 2
        if report:
            yield report

    def _tell(self, table_id: str, before: frozenset[str]) -> None:
        if (present := self.at(table_id)) != before:
            until = time.monotonic() + GRACE
            self._graces.setdefault(table_id, {_ANYONE: until}).update(dict.fromkeys(before - present, until))
            self._on_change(table_id)
