"""Replaying a table's log: the game that it leads to, and each step on the way."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tarsas.core.events import Event, Undone
from tarsas.core.game import Game, Setup
from tarsas.core.rules import CHANCE
from tarsas.games import begin
from tarsas.table.events import Hinted, SecretEntered, SecretWithdrawn
from tarsas.table.state import HINT, SECRET, Entry

# A copy of the game is kept after every so many moves, so that an undo costs no more late than early.
CHECKPOINT_EVERY = 100
# In moves. What lies further back is in no page's log.
_LONGEST_WAIT = 200


class History:
    """`redraws` says whether dice and cards that are taken back are left to chance again."""

    def __init__(self, setup: Setup[Any], redraws: bool = True) -> None:
        self.game = Game(setup)
        # The entries of the moves that survive, which are the record.
        self.moves: list[Entry] = []
        # How many of them no undo may take back, since they showed a secret.
        self.sealed = 0
        # Whether a hint has been taken for the decision in hand.
        self.was_hinted = False
        self.hints: Counter[int] = Counter()
        # By seat, the secret cards entered at a real table that wait to be dealt.
        self.secrets: dict[int, str] = {}
        self.scores = [Scores(0, self._leading_scores())]
        self._checkpoints: list[Game[Any]] = []
        self._version = 0
        self._redraws = redraws
        # How many events the entries have told, in all and before each surviving move.
        self._told = 0
        self._told_before: list[int] = []
        self._acted_at: dict[int | None, int] = {}

    def opening(self) -> Iterator[list[Event]]:
        """The events of each forced step before the first entry."""
        return self.game.forced_steps()

    def steps(self, entries: Iterable[Entry]) -> Iterator[list[Event]]:
        """Plays these entries, pausing after each step with its events."""
        for events in self._steps(entries):
            self._told += len(events)
            yield events

    def _steps(self, entries: Iterable[Entry]) -> Iterator[list[Event]]:
        for entry in entries:
            self._version += 1
            self.was_hinted = entry.maker == HINT
            if self.was_hinted and entry.seat is not None:
                self.hints[entry.seat] += 1
                yield [Hinted(entry.seat)]
                continue
            if entry.maker in ("person", SECRET):
                self._acted_at[entry.seat] = self._version
            if entry.maker == SECRET and entry.seat is not None:
                yield [self._note_secret(entry.seat, entry.move)]
                continue
            self.secrets.clear()
            if entry.move is None:
                yield [self._undo(entry)]
                continue
            self.moves.append(entry)
            self._told_before.append(self._told)
            for events in self.game.steps(entry.move):
                if any(event.shows_a_secret for event in events):
                    self.sealed = len(self.moves)
                yield events
            if len(self.moves) % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self.game.copy())
            if (scores := self._leading_scores()) != self.scores[-1].by_seat:
                self.scores.append(Scores(len(self.moves), scores))

    def game_after(self, moves: int) -> Game[Any]:
        reached = min(moves // CHECKPOINT_EVERY, len(self._checkpoints))
        game = self._checkpoints[reached - 1].copy() if reached else begin(self.game.setup)
        for entry in self.moves[reached * CHECKPOINT_EVERY : moves]:
            game.play(str(entry.move))
        return game

    def told_since(self, seats: Collection[int]) -> int:
        """How many events have come with or after the latest move that a person made for these seats."""
        for place in reversed(range(max(0, len(self.moves) - _LONGEST_WAIT), len(self.moves))):
            if self.moves[place].maker == "person" and self.moves[place].seat in seats:
                return self._told - self._told_before[place]
        return self._told

    def acted_at(self, seats: Iterable[int]) -> int:
        """The version of the latest move or undo that a person made for any of these seats."""
        return max(self._acted_at.get(seat, 0) for seat in seats)

    def _note_secret(self, seat: int, move: str | None) -> Event:
        if move is None:
            self.secrets.pop(seat, None)
            return SecretWithdrawn(seat)
        self.secrets[seat] = move
        return SecretEntered(seat)

    def _undo(self, entry: Entry) -> Undone:
        if entry.keeps is None or entry.seat is None or not 0 <= entry.keeps < len(self.moves):
            raise ValueError("an undo leads nowhere")
        self.game = self.game_after(entry.keeps)
        undone, reach = self.moves[entry.keeps :], self._told - self._told_before[entry.keeps]
        del self.moves[entry.keeps :], self._told_before[entry.keeps :]
        del self._checkpoints[entry.keeps // CHECKPOINT_EVERY :]
        self.scores = [scores for scores in self.scores if scores.move <= entry.keeps]
        return Undone(entry.seat, self._redraws and any(move.maker == CHANCE for move in undone), reach)

    def _leading_scores(self) -> tuple[int, ...]:
        return tuple([score[0] for score in self.game.setup.rules.scores(self.game.state)])


@dataclass(frozen=True, slots=True)
class Scores:
    """The figure that each seat is ranked by, from this move on."""

    move: int
    by_seat: tuple[int, ...]
