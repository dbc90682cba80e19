"""Which devices have a table open. Processes tell one another, and nothing of it is stored."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence

# Seconds between a process's reports, and after which a silent process counts as gone.
REPORT_EVERY = 5
FORGET_AFTER = 12
# Enough of a device's hash to tell it from the others, and little enough to keep a report small.
_MARK = 12
_DEVICES_A_REPORT = 200

Report = dict[str, list[str]]


def mark(device: str | None) -> str:
    return (device or "")[:_MARK]


class Presence:
    def __init__(self, on_change: Callable[[str], None]) -> None:
        self._on_change = on_change
        self._here: dict[str, frozenset[str]] = {}
        # By table and process: its devices there, and when it last said so.
        self._elsewhere: dict[str, dict[str, tuple[frozenset[str], float]]] = {}
        self._unreported: set[str] = set()
        # Whether anything takes the reports. If nothing does, they must not pile up.
        self.is_reported = False

    def at(self, table_id: str) -> frozenset[str]:
        """The marks of the devices at a table, on any process."""
        others = self._elsewhere.get(table_id, {}).values()
        return self._here.get(table_id, frozenset()).union(*[devices for devices, _ in others])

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
        if self.at(table_id) != before:
            self._on_change(table_id)
