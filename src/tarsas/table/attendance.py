"""Who is at a table now. Nobody who stays away may block it."""

from typing import NamedTuple

from tarsas.table.state import SavedTable

# For so long the others have to wait for someone who has left.
MINUTES_OF_GRACE = 2


class Attendance(NamedTuple):
    """The people's seats that are connected, and those that have been away for longer than the grace."""

    here: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    host_is_gone: bool = False

    def at(self, saved: SavedTable) -> "Attendance":
        """With a time for each move, being away is normal: one is gone only from a miss to a new clock."""
        if not saved.settings.move_seconds or saved.status != "playing":
            return self
        late = {n for n, it in enumerate(saved.seats) if it.is_late or it.has_resigned} - self.here
        if saved.actor is not None and not saved.seats[saved.actor].bot:
            late -= {saved.actor}
        hosts = {n for n, it in enumerate(saved.seats) if it.holder == saved.host}
        return Attendance(self.here, frozenset(late), hosts <= late if hosts else self.host_is_gone)

    def host(self, saved: SavedTable) -> str | None:
        """The holder who may use the host's powers: the host, or else the first player who is here."""
        return saved.seats[min(self.here)].holder if self.host_is_gone and self.here else saved.host
