"""Bot against bot. Each game follows from the seed and its own number, so any process may play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.core.game import Game, Setup
from tarsas.games import begin, find_game
from tarsas.thinking.bots import Bot, checked_level

# The rules force no game to end. Bots that try to win need a small fraction of this.
MAX_MOVES = 20_000


@dataclass(frozen=True)
class Contest:
    """Games between the same bots. An *entry* is a place in `levels`; its seat changes from game to game."""

    setup: Setup[Any]
    levels: tuple[str, ...]
    seed: int
    max_moves: int = MAX_MOVES

    def seating(self, number: int) -> list[int]:
        """The entry on each seat. In each round of as many games as seats, each entry takes each seat.

        The order is drawn afresh for each round, so that no entry always follows the same rival.
        """
        round_, shift = divmod(number, len(self.levels))
        order = list(range(len(self.levels)))
        Random(f"{self.seed}/round {round_}").shuffle(order)
        return order[shift:] + order[:shift]

    def play(self, number: int) -> Game[Any]:
        """The game of this number, at its end or at the move limit."""
        rng = Random(f"{self.seed}/game {number}")
        bots = [Bot(self.levels[entry], rng.getrandbits(64)) for entry in self.seating(number)]
        return play_out(begin(self.setup), bots, rng, self.max_moves)

    def outcome(self, number: int) -> "Outcome":
        game, seating = self.play(number), self.seating(number)
        return Outcome(tuple(seating[seat] for seat in game.state.winners), game.move_count)


@dataclass(frozen=True)
class Outcome:
    # Entries, not seats. An unfinished game has none.
    winners: tuple[int, ...]
    moves: int


def new_contest(
    game: str,
    levels: Sequence[str],
    seed: int,
    edition: str | None = None,
    options: object = None,
    max_moves: int = MAX_MOVES,
) -> Contest:
    """Raises BadInput now for anything that would stop a game from starting."""
    spec = find_game(game)
    checked = tuple(map(checked_level, levels))
    # Names may decide who goes first, so they belong to the seats and the bots take them in turn too.
    names = [f"Player {seat + 1}" for seat in range(len(checked))]
    setup = spec.setup(spec.edition(edition), names, options)
    # Some options can only be checked against the edition, which the rules do as a game begins.
    begin(setup)
    return Contest(setup, checked, seed, max_moves)


def play_out(game: Game[Any], bots: Sequence[Bot], dice: Random, max_moves: int = MAX_MOVES) -> Game[Any]:
    """Plays on, with a bot on each seat, until the game is over or its record has `max_moves` moves."""
    while (actor := game.actor) is not None and game.move_count < max_moves:
        game.play(bots[actor].choose(game) if isinstance(actor, int) else game.draw(dice))
    return game
