"""Bot against bot. Each game follows from the seed and its own number, so any process may play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tarsas.bots.entrants import Entrant, Player, level_entrant
from tarsas.core.editions import Edition
from tarsas.core.game import Game, Setup
from tarsas.games import begin, find_game

# The rules force no game to end. Bots that try to win need a small fraction of this.
MAX_MOVES = 20_000


@dataclass(frozen=True)
class Contest:
    """Games between the same bots. An entrant is known by its place; its seat changes from game to game."""

    setup: Setup[Any]
    entrants: tuple[Entrant, ...]
    seed: int
    max_moves: int

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.entrants)

    def seating(self, number: int) -> list[int]:
        """The entrant on each seat. In each round of as many games as seats, each entrant takes each seat.

        The order is drawn afresh for each round, so that no entrant always follows the same rival.
        """
        round_, shift = divmod(number, len(self.entrants))
        order = list(range(len(self.entrants)))
        Random(f"{self.seed}/round {round_}").shuffle(order)
        return order[shift:] + order[:shift]

    def cast(self, number: int) -> tuple[list[Player], Random]:
        """The player on each seat, and the dice."""
        rng = Random(f"{self.seed}/game {number}")
        return [self.entrants[entrant].player(rng.getrandbits(64)) for entrant in self.seating(number)], rng

    def play(self, number: int) -> Game[Any]:
        """The game of this number, at its end or at the move limit."""
        return play_out(begin(self.setup), *self.cast(number), self.max_moves)

    def outcome(self, number: int) -> "Outcome":
        game, seating = self.play(number), self.seating(number)
        return Outcome(tuple(seating[seat] for seat in game.state.winners), game.move_count)


@dataclass(frozen=True)
class Outcome:
    # Entrants, not seats. An unfinished game has none.
    winners: tuple[int, ...]
    moves: int


def new_contest(
    game: str,
    levels: Sequence[str | Entrant],
    seed: int,
    edition: Edition | str | None = None,
    options: object = None,
    max_moves: int = MAX_MOVES,
) -> Contest:
    """Raises BadInput now for anything that would stop a game from starting."""
    spec = find_game(game)
    entrants = tuple(level if isinstance(level, Entrant) else level_entrant(level, spec) for level in levels)
    if not isinstance(edition, Edition):
        edition = spec.edition(edition)
    # Names may decide who goes first, so they belong to the seats and the bots take them in turn too.
    names = [f"Player {seat + 1}" for seat in range(len(entrants))]
    setup = spec.setup(edition, names, options)
    # Some options can only be checked against the edition, which the rules do as a game begins.
    begin(setup)
    return Contest(setup, entrants, seed, max_moves)


def play_out(
    game: Game[Any],
    bots: Sequence[Player],
    dice: Random,
    max_moves: int = MAX_MOVES,
    after_each: Callable[[], None] | None = None,
) -> Game[Any]:
    """Plays on, with a bot on each seat, until the game is over or its record has `max_moves` moves."""
    while (actor := game.actor) is not None and game.move_count < max_moves:
        game.play(bots[actor].choose(game) if isinstance(actor, int) else game.draw(dice))
        if after_each:
            after_each()
    return game
