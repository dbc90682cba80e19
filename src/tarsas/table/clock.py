"""The time for each move. The caller says what time it is."""

from dataclasses import replace

from tarsas.core.errors import BadInput
from tarsas.table.state import Change, SavedTable

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
# As the set-up page offers them. Any time from the first to the last is allowed.
MOVE_TIMES = (MINUTE, 3 * MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY)
# The reminder comes when this share of the time is left.
REMINDER = 1 / 4


def checked_move_time(seconds: int | None) -> int:
    if seconds is None or not MOVE_TIMES[0] <= seconds <= MOVE_TIMES[-1]:
        raise BadInput("The time for a move must be from a minute to three days.")
    return seconds


def clocked(before: SavedTable | None, change: Change, now: float) -> Change:
    """With the time at which its wait began. A bot that moves for a late player finishes their turn."""
    after, since = change.table, None
    if _waits_for_a_person(after):
        goes_on = all(it.maker != "person" and it.seat in (None, after.actor) for it in change.entries)
        since = (before.waiting_since if before and before.actor == after.actor and goes_on else None) or now
    return (
        change if since == after.waiting_since else replace(change, table=replace(after, waiting_since=since))
    )


def _waits_for_a_person(saved: SavedTable) -> bool:
    """Only where a clock or a notice could come of it. A vote that holds a bot up has a clock too."""
    if saved.status == "gathering":
        return not any(seat.is_open for seat in saved.seats)
    if saved.actor is None or saved.due:
        return False
    return bool(saved.seats[saved.actor].player or saved.settings.move_seconds)


def is_time_up(saved: SavedTable, now: float) -> bool:
    return saved.deadline is not None and saved.deadline <= now
