"""Talk at the table."""

from tarsas.core.errors import BadInput, printable
from tarsas.players.player import Identity
from tarsas.table.changes import changed
from tarsas.table.errors import NotAllowed
from tarsas.table.state import Change, Remark
from tarsas.table.table import Table

LONGEST_LINE = 500
MOST_LINES = 5000
# Keyboards and pasted text bring these along unseen: soft hyphens, zero-width spaces and marks of direction.
_TYPING_MARKS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def say(table: Table, who: Identity, text: str) -> Change | None:
    """A shared screen speaks in the names of all who sit at it."""
    saved = table.saved
    seats = [saved.seats[number] for number in sorted(table.seats_of(who))]
    if not seats:
        raise NotAllowed("Only those who sit at the table can chat.")
    if len(text) > LONGEST_LINE:
        raise BadInput("A line of chat can have {most} characters at most.", most=LONGEST_LINE)
    if saved.remarks >= MOST_LINES:
        raise BadInput("This table's chat is full: it holds {most} lines.", most=MOST_LINES)
    if not (words := text.translate(_TYPING_MARKS).split()):
        return None
    names = " / ".join(seat.name for seat in seats)
    return changed(saved, saved, remarks=[Remark("chat", names, seats[0].colour, printable(" ".join(words)))])
