"""A table that no store holds, for a lesson or a puzzle. Its dice and draws are given with its moves."""

from collections.abc import Iterable, Sequence
from random import Random

from tarsas.core.editions import Edition
from tarsas.games import begin
from tarsas.spec import GameSpec
from tarsas.table.changes import changed
from tarsas.table.state import Entry, Maker, SavedTable, Seat
from tarsas.table.table import Step, Table, saved_setup

# What the one person's seat is held by. No device has it.
SOLVER = "solver"


def scripted_table(
    spec: GameSpec,
    edition: Edition,
    seats: Sequence[Seat],
    position: object,
    options: dict[str, object] | None = None,
    revision: int | None = None,
) -> Table:
    saved = SavedTable(
        id="scripted",
        game=spec.id,
        rules=spec.rules_of(revision).revision,
        edition=edition.name,
        options=options or {},
        position=position,
        host=None,
        bot_seed=0,
        seats=tuple(seats),
    )
    return Table(changed(saved, saved, game=begin(saved_setup(saved, edition))), edition, Random(0))


def play_script(table: Table, moves: Iterable[str], watched: bool = False) -> list[Step]:
    saved, game, entries = table.saved, table.game.copy(), []
    for move in moves:
        seat = game.actor if isinstance(game.actor, int) else None
        maker: Maker = "chance" if seat is None else "person" if saved.seats[seat].is_person else "bot"
        entries.append(Entry(maker, seat, move))
        game.play(move)
    return table.absorb(changed(saved, saved, entries, game=game), watched)
