"""Everything that changes in a game of Kocka Burger."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tarsas.core.rules import CHANCE, Actor, Tell
from tarsas.games.burger.rules.board import START
from tarsas.games.burger.rules.diner import Cards, Diner
from tarsas.games.burger.rules.options import Options


class Queue(NamedTuple):
    """The guests at one till (rule 3)."""

    at_counter: str | None = None
    # How many rows past G the guest at the counter stands.
    row: int = 0
    waiting: tuple[str, ...] = ()

    def guests(self) -> tuple[str, ...]:
        """From the counter back."""
        return (self.at_counter, *self.waiting) if self.at_counter else self.waiting


@dataclass(slots=True, eq=False)
class State:
    diner: Diner
    names: tuple[str, ...]
    options: Options
    to_come: int
    tell: Tell | None = None
    phase: str = "deal"
    actor: Actor = CHANCE
    turn: int = 0
    # The latest roll, or 0 before the first.
    roll: int = 0
    at: list[str] = field(init=False)
    hands: list[Cards] = field(init=False)
    served: list[tuple[str, ...]] = field(init=False)
    queues: list[Queue] = field(init=False)
    # The call of each queue that has a guest; none means that the game is over.
    calls: tuple[str, ...] = ()
    # The queue that is owed a new guest after a call.
    refill: int = 0
    left: tuple[str, ...] = ()
    deck: tuple[str, ...] = field(init=False)
    winners: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.at = [START] * len(self.names)
        self.hands = [{} for _ in self.names]
        self.served = [()] * len(self.names)
        self.queues = [Queue()] * len(self.diner.columns)
        self.deck = tuple(self.diner.orders)

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.diner = self.diner
        twin.names = self.names
        twin.options = self.options
        twin.tell = None
        twin.phase = self.phase
        twin.actor = self.actor
        twin.turn = self.turn
        twin.roll = self.roll
        twin.at = self.at.copy()
        twin.hands = self.hands.copy()
        twin.served = self.served.copy()
        twin.queues = self.queues.copy()
        twin.calls = self.calls
        twin.refill = self.refill
        twin.left = self.left
        twin.deck = self.deck
        twin.to_come = self.to_come
        twin.winners = self.winners
        return twin

    def set_queue(self, number: int, queue: Queue) -> None:
        self.queues[number] = queue
        calls = self.diner.calls
        if (calls[number] in self.calls) != bool(queue.at_counter or queue.waiting):
            lines = zip(calls, self.queues, strict=True)
            self.calls = tuple([call for call, line in lines if line.at_counter or line.waiting])
