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

    def host(self, saved: SavedTable) -> str | None:
        """The device that may use the host's powers: the host's, or else the first player's who is here."""
        return saved.seats[min(self.here)].holder if self.host_is_gone and self.here else saved.host
