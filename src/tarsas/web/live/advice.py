"""The hint in a page's bar."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint for the decision in hand. With no move, it can be asked for or is being worked out."""

    title: str
    move: str = ""
    # The move in words, and what speaks for it.
    what: str = ""
    why: str = ""
    is_coming: bool = False
