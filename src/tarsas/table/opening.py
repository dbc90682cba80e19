"""Setting up a new table."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tarsas.art.palette import COLOURS
from tarsas.bots.levels import checked_level
from tarsas.core.editions import Edition
from tarsas.core.errors import BadInput, quoted, suggestion
from tarsas.games import begin
from tarsas.spec import GameSpec
from tarsas.table.changes import advance, changed, without_one_off_orders
from tarsas.table.errors import TooLate
from tarsas.table.playing import seats_held
from tarsas.table.state import USUAL_SETTINGS, Change, SavedTable, Seat, Settings, digest
from tarsas.table.table import Table, saved_setup
from tarsas.table.tokens import new_table_id


@dataclass(frozen=True)
class Opening:
    """A table that is checked and ready to be stored, with its whole edition."""

    change: Change
    edition: Edition
    edition_text: str


def check_seats(
    spec: GameSpec, edition: Edition, seats: Sequence[Seat], options: object, position: object
) -> None:
    """Whether a game could begin with these seats, once the open ones are taken."""
    # A made-up name that nobody can be using already stands in for each guest.
    names = [new_table_id() if seat.is_open else seat.name for seat in seats]
    begin(spec.setup(edition, names, options, position))
    for number, seat in enumerate(seats):
        if seat.bot is not None:
            checked_level(seat.bot)
        if seat.colour not in COLOURS:
            raise BadInput(
                "There is no colour {colour}; {hint}",
                colour=quoted(seat.colour),
                hint=suggestion(seat.colour, COLOURS),
            )
        if seat.colour in [other.colour for other in seats[:number]]:
            raise BadInput("Player {number} has the same colour as another player.", number=number + 1)


def open_table(
    spec: GameSpec,
    edition: Edition,
    seats: Sequence[Seat],
    host: str | None,
    options: dict[str, object] | None = None,
    position: object = None,
    settings: Settings = USUAL_SETTINGS,
) -> Opening:
    """The game begins at once, unless a seat is open."""
    check_seats(spec, edition, seats, options, position)
    if settings.real_table and spec.draws() is None:
        raise BadInput("This game cannot be played at a real table.")
    if settings.real_table and all(seat.bot for seat in seats):
        raise BadInput("A real table needs a person, to enter the dice and cards.")
    text = json.dumps(edition.as_data())
    saved = SavedTable(
        id=new_table_id(),
        game=spec.id,
        rules=spec.rules.revision,
        edition=digest(text),
        options=options or {},
        position=position,
        host=host,
        bot_seed=secrets.randbits(63),
        seats=tuple(seats),
        settings=settings,
    )
    change = changed(saved) if any(seat.is_open for seat in seats) else begin_game(saved, edition)
    return Opening(change, edition, text)


def begin_game(saved: SavedTable, edition: Edition) -> Change:
    return advance(saved, begin(saved_setup(saved, edition)))


def by_lot(seats: Sequence[Seat]) -> list[Seat]:
    return secrets.SystemRandom().sample(seats, len(seats))


def rematch(table: Table, visitor: str | None) -> Opening:
    """The same players, options and settings; the second seat now starts."""
    saved = table.saved
    has_people = any(seat.is_person for seat in saved.seats)
    if has_people and not (visitor and visitor == saved.host):
        seats_held(table, visitor)
    if not table.is_over:
        raise TooLate("This game is not over yet.")
    seats = [
        without_one_off_orders(saved.game, replace(seat, bot=None)) if seat.is_person else seat
        for seat in saved.seats
    ]
    return open_table(
        table.spec,
        table.edition,
        [*seats[1:], seats[0]],
        saved.host if has_people else visitor,
        saved.options,
        settings=saved.settings,
    )
