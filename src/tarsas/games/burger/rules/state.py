"""Everything that changes in a game of Kocka Burger."""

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


class State:
    __slots__ = (
        "actor",
        "at",
        "calls",
        "deck",
        "diner",
        "hands",
        "left",
        "names",
        "options",
        "phase",
        "queues",
        "refill",
        "roll",
        "served",
        "tell",
        "to_come",
        "turn",
        "winners",
    )

    def __init__(self, diner: Diner, names: tuple[str, ...], options: Options, to_come: int) -> None:
        self.diner = diner
        self.names = names
        self.options = options
        self.tell: Tell | None = None
        self.phase = "deal"
        self.actor: Actor = CHANCE
        self.turn = 0
        # The latest roll, or 0 before the first.
        self.roll = 0
        self.at = [START] * len(names)
        self.hands: list[Cards] = [{} for _ in names]
        self.served: list[tuple[str, ...]] = [()] * len(names)
        self.queues = [Queue()] * len(diner.columns)
        # The call of each queue that has a guest; none means that the game is over.
        self.calls: tuple[str, ...] = ()
        # The queue that is owed a new guest after a call.
        self.refill = 0
        self.left: tuple[str, ...] = ()
        self.deck = tuple(diner.orders)
        self.to_come = to_come
        self.winners: tuple[int, ...] = ()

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
