"""Playing one game of a run, and taking notes of it."""

from dataclasses import dataclass
from typing import NamedTuple

from tarsas.core.game import Game
from tarsas.games import find_game
from tarsas.lab.lead import Lead
from tarsas.lab.plan import Table, place_of
from tarsas.spec.study import Notes
from tarsas.thinking.arena import Contest, play_out


class Played(NamedTuple):
    table: int
    finished: bool
    notes: Notes


@dataclass(frozen=True)
class Jobs:
    """All the games of a plan, numbered from 0. It can be pickled."""

    tables: tuple[Table, ...]

    def __len__(self) -> int:
        return sum(table.games for table in self.tables)

    def play(self, job: int) -> Played:
        place, number = place_of(job, [table.games for table in self.tables])
        table, notes = self.tables[place], Notes()
        if table.part == "drills":
            _drill(table.contest, number, notes)
            return Played(place, True, notes)
        if table.part == "balance":
            return Played(place, _watch(table.contest, number, notes), notes)
        winners = table.contest.outcome(number).winners
        notes.credit(table.part, 0, winners, table.track)
        return Played(place, bool(winners), notes)


def _drill(contest: Contest, number: int, notes: Notes) -> None:
    study, (bots, dice) = find_game(contest.setup.rules.game).study(), contest.cast(number)
    assert study and study.drill
    study.drill(contest.setup, bots[0].choose, dice, notes)


def _watch(contest: Contest, number: int, notes: Notes) -> bool:
    """Whether the game came to its end."""
    game, lead = Game(contest.setup), Lead()
    study = find_game(contest.setup.rules.game).study()
    watcher = study.watcher(game.state, notes) if study else None

    def look() -> None:
        lead.look(game)
        if watcher:
            watcher.look()

    if watcher:
        game.state.tell = watcher.hear
    game.play_forced()
    look()
    play_out(game, *contest.cast(number), contest.max_moves, look)
    if watcher:
        watcher.finish()
    winners = game.state.winners
    notes.add("unfinished", not winners)
    if winners:
        notes.sample("moves", game.move_count)
        lead.note(game.move_count, winners, notes)
    for seat, entry in enumerate(contest.seating(number)):
        notes.credit("seats", seat, winners, str(seat + 1))
        notes.credit("bots", seat, winners, contest.entries[entry].name)
    return bool(winners)
