"""What a table turns down, apart from illegal moves."""

from tarsas.core.errors import BadInput
from tarsas.words.voice import later


class NoSuchTable(BadInput):
    def __init__(self) -> None:
        super().__init__(later("There is no such table. It may have been deleted."))


class NotAllowed(BadInput):
    """This visitor may not do that."""


class NotHost(NotAllowed):
    def __init__(self) -> None:
        super().__init__(later("Only the table's host can do that."))


class TooLate(BadInput):
    """The table is not, or no longer, at the point for which this was meant."""


class Stale(TooLate):
    """A move came with a version that is not the present one."""
