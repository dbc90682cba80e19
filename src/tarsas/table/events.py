"""What a table's log tells beside the game's own events."""

from dataclasses import dataclass

from tarsas.core.events import Event


@dataclass(frozen=True)
class TableEvent(Event):
    """It leaves the game as it was, and no game's narrator knows it."""

    seat: int


@dataclass(frozen=True)
class Hinted(TableEvent):
    """A player took a hint. What it was, nobody else is told."""


@dataclass(frozen=True)
class SecretEntered(TableEvent):
    """At a real table, a player has said which secret card they drew."""


@dataclass(frozen=True)
class SecretWithdrawn(TableEvent):
    """The card is to be entered again."""
