"""The two kinds of decision to find: a shipped puzzle, and one from a game that is over."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from tarsas.art.palette import COLOURS
from tarsas.coach.review import weigh_beside
from tarsas.core.game import Game
from tarsas.games import begin
from tarsas.players.puzzling import Puzzling, of_the_day, puzzling_key
from tarsas.spec import GameSpec
from tarsas.spec.puzzles import Puzzle, Puzzles
from tarsas.table.errors import TooLate
from tarsas.table.scripted import SOLVER, play_script, scripted_table
from tarsas.table.state import Seat
from tarsas.table.table import Table
from tarsas.web.puzzles.driver import Driver
from tarsas.web.visitor import Visitor
from tarsas.workers.pool import Haste


def _cast(seats: list[Seat], game: Game[Any]) -> list[Seat]:
    return [
        replace(seat, holder=SOLVER) if number == game.actor else replace(seat, bot="medium")
        for number, seat in enumerate(seats)
    ]


class PuzzleDriver(Driver):
    card = "puzzle"

    def __init__(self, visitor: Visitor, spec: GameSpec, puzzles: Puzzles, puzzle: Puzzle) -> None:
        edition = spec.shipped_edition(puzzle.edition)
        game = begin(spec.setup(edition, puzzle.names, None, puzzle.position))
        for move in puzzle.moves:
            game.play(move)
        seats = _cast([Seat(name, colour) for name, colour in zip(puzzle.names, COLOURS, strict=False)], game)
        play_script(table := scripted_table(spec, edition, seats, puzzle.position), puzzle.moves)
        super().__init__(visitor, table, puzzle.obvious)
        self.puzzle, self.theme = puzzle, puzzles.themes[puzzle.theme]
        self.day = today if of_the_day([*puzzles.by_id.values()], today := date.today()) is puzzle else None
        # How the player stood before the first try, and after it.
        self.before = self.after = Puzzling()

    async def chances(self, move: str) -> Mapping[str, float]:
        return self.puzzle.chances

    async def note_first_try(self, is_right: bool) -> None:
        def tried(stored: object) -> object:
            self.before = Puzzling.model_validate(stored or {})
            self.after = self.before.after(self.puzzle, is_right, self.day)
            return self.after.model_dump(mode="json")

        visitor = self.visitor
        if visitor.has_cookie:
            await asyncio.to_thread(
                visitor.progress.change, visitor.identity.owner, puzzling_key(self.table.spec), tried
            )


class RetryDriver(Driver):
    """It is weighed as the review weighed it."""

    card = "retry"

    def __init__(self, visitor: Visitor, past: Table, made: int) -> None:
        if not past.is_over:
            raise TooLate("A review shows the players' secrets, so it opens only once the game is over.")
        saved, moves, game = past.saved, past.game.moves(), past.history.game_after(made)
        if made >= len(moves) or not isinstance(game.actor, int) or past.spec.coach() is None:
            raise TooLate("No decision was made at that point of the game.")
        seats = _cast([Seat(seat.name, seat.colour) for seat in saved.seats], game)
        table = scripted_table(past.spec, past.edition, seats, saved.position, saved.options, saved.rules)
        play_script(table, moves[:made])
        super().__init__(visitor, table, moves[made])
        self.past_id = past.id

    async def chances(self, move: str) -> Mapping[str, float]:
        visitor = self.visitor
        visitor.limiter.ask_to_think(self.past_id, visitor.address)
        job = partial(weigh_beside, self.table.game.copy(), self._other, move)
        return await visitor.pool.run(self.past_id, Haste.FOR_A_PERSON, job)
