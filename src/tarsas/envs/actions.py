"""Moves as numbers from a fixed range, though sums have no ceiling."""

import operator
from collections.abc import Iterable, Sequence
from typing import SupportsIndex

from tarsas.core.errors import BadInput, IllegalMove, quoted
from tarsas.core.moves import Amounts, number_of

# A verb with a sum has an action for each of these steps above the least legal sum, and one for the most.
RUNGS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)


class Actions:
    """An action's name is its move, or for a sum its rung: `bid least+3`, `bid most`."""

    def __init__(self, moves: Iterable[str], summed: Iterable[str] = ()) -> None:
        rungs = [*(f"least+{steps}" for steps in RUNGS), "most"]
        self._sums = dict.fromkeys(f"{verb} {rung}" for verb in summed for rung in rungs)
        self.names = (*dict.fromkeys(moves), *self._sums)
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def offered(self, legal: Sequence[str]) -> dict[int, str]:
        """The move that each legal action stands for. No two stand for the same."""
        numbers = self._numbers
        if not isinstance(legal, Amounts):
            return {numbers[move]: move for move in legal}
        offers = {numbers[move]: move for move in legal.others}
        below_the_most = legal.sums[:-1]
        for verb in legal.verbs:
            for steps in RUNGS:
                if steps < len(below_the_most):
                    offers[numbers[f"{verb} least+{steps}"]] = f"{verb} {below_the_most[steps]}"
            offers[numbers[f"{verb} most"]] = f"{verb} {legal.sums[-1]}"
        return offers

    def name(self, action: SupportsIndex) -> str:
        try:
            if operator.index(action) >= 0:
                return self.names[action]
        except (TypeError, IndexError):
            pass
        raise BadInput(f"An action is a whole number from 0 to {len(self.names) - 1}, not {quoted(action)}.")

    def move(self, action: SupportsIndex, legal: Sequence[str]) -> str:
        """The move to try. The rules will judge it, and they know best why one is illegal."""
        name = self.name(action)
        if name not in self._sums:
            return name
        if move := self.offered(legal).get(self._numbers[name]):
            return move
        raise IllegalMove(f"{quoted(name)} is not a legal action now.")

    def action(self, move: str, legal: Sequence[str]) -> int:
        """The action of a legal move. A sum between two rungs goes down to the lower."""
        if move not in legal:
            raise IllegalMove(f"{quoted(move)} is not a legal move now.")
        if not isinstance(legal, Amounts) or move in legal.others:
            return self._numbers[move]
        verb = move.rpartition(" ")[0]
        return max(
            action
            for action, rung in self.offered(legal).items()
            if rung.startswith(f"{verb} ") and number_of(rung) <= number_of(move)
        )
