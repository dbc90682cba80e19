"""A recorded game that can be looked at after any of its steps, at the same small cost for each."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from tarsas.core.events import Event
from tarsas.core.game import Game, Setup
from tarsas.table.table import Step

# A copy of the game is kept once in so many moves, and any step is played from the one before it.
MOVES_A_COPY = 32


class Replay:
    """Step 0 is the game as it was set up. Each move makes a step, and so does each forced move."""

    def __init__(self, setup: Setup[Any], moves: Sequence[str]) -> None:
        game = Game(setup)
        self._setup, self._moves = setup, moves
        steps: list[list[Event]] = [[], *game.forced_steps()]
        self._copies: list[Game[Any]] = []
        # The step that each move makes.
        self._starts: list[int] = []
        for number, move in enumerate(moves):
            if number % MOVES_A_COPY == 0:
                self._copies.append(game.copy())
            self._starts.append(len(steps))
            steps += game.steps(move)
        self.last = len(steps) - 1
        self.events = [event for events in steps for event in events]
        self._told = list(accumulate(map(len, steps)))
        # Each step that has a highlight, with its first.
        self.highlights = {
            step: event
            for step, events in enumerate(steps)
            for event in reversed(events)
            if event.is_highlight
        }

    def moves_made(self, step: int) -> int:
        """How many of the record's moves lead to this step."""
        return bisect_right(self._starts, step)

    def step_after(self, moves: int) -> int:
        """The step at which so many moves are made, and the next is to be chosen."""
        return self._starts[moves] - 1 if moves < len(self._starts) else self.last

    def step(self, number: int) -> Step:
        if made := self.moves_made(number):
            copy, since = divmod(made - 1, MOVES_A_COPY)
            game = self._copies[copy].copy()
            for move in self._moves[made - 1 - since : made - 1]:
                game.play(move)
            steps, left = game.steps(self._moves[made - 1]), number - self._starts[made - 1] + 1
        else:
            game = Game(self._setup)
            steps, left = game.forced_steps(), number
        events: list[Event] = []
        for _ in range(left):
            events = next(steps)
        return Step(game, events, self._told[number])
