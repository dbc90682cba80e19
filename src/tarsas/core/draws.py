"""What one of chance's moves is at a real table."""

from typing import Literal, NamedTuple


class Draw(NamedTuple):
    """A "secret" is part of a deal of one card to each seat. The moves' weights count the deck's copies."""

    kind: Literal["dice", "card", "secret"]
    # Whose it is; None for a card that goes to the board.
    seat: int | None = None
    # Where on the board that is, if it has a name.
    place: str = ""
