"""The set-up page's form: what it starts with, and the table that it asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from tarsas.art.palette import COLOURS
from tarsas.bots.levels import checked_bot
from tarsas.bots.names import BOT_NAMES
from tarsas.core.editions import Edition
from tarsas.core.errors import BadInput, Phrase, quoted
from tarsas.core.moves import typed_number
from tarsas.players.player import Identity
from tarsas.reading.files import parse_json
from tarsas.spec import GameSpec
from tarsas.table.clock import checked_move_time
from tarsas.table.names import check_reads_apart, read_alike
from tarsas.table.opening import Opening, by_lot, check_seats, host_among, new_table, open_table, persons_seat
from tarsas.table.state import DEFAULT_ORDERS, Seat, Settings
from tarsas.web.setup.edition_choice import EditionChoice
from tarsas.words.voice import Voice

PERSON, OPEN, NOBODY = "person", "open", "nobody"
OPTION = "option-"


@dataclass(frozen=True)
class Row:
    """One seat of the form. `kind` is a person, open to a guest, a bot's level or nobody."""

    kind: str
    name: str
    colour: str


@dataclass(frozen=True)
class SetupForm:
    rows: list[Row]
    # Only those that were changed, since a default can depend on the edition.
    options: dict[str, str]
    by_lot: bool = False
    position: str = ""
    edition: EditionChoice = field(default_factory=EditionChoice)
    real_table: bool = False
    only_preview: bool = False
    # As typed: the seconds for each move, or nothing.
    move_time: str = ""
    # Whether its people start with the standing orders of the game's slow preset.
    is_slow: bool = False
    # Whether a name that is new to the device becomes a player.
    enrols: bool = True

    @property
    def taken(self) -> list[Row]:
        return [row for row in self.rows if row.kind != NOBODY]

    def opening(self, spec: GameSpec, edition: Edition, who: Identity, dice: Random) -> Opening:
        orders = (self.is_slow and slow_orders(spec)) or DEFAULT_ORDERS
        seats = [_seat(row, who, orders) for row in self.taken]
        host = host_among(seats, who)
        for number, seat in enumerate(seats):
            check_reads_apart(seat.name, [other.name for other in seats[:number]])
        options: dict[str, object] = {key: _typed(value) for key, value in self.options.items()}
        position = parse_json(self.position, Phrase("The position")) if self.position.strip() else None
        if self.by_lot:
            # Checked as typed first, so that a message counts the players as the form shows them.
            check_seats(spec, edition, seats, options, position)
            seats = by_lot(seats, dice)
        seconds = checked_move_time(typed_number(self.move_time)) if self.move_time else None
        settings = Settings(real_table=self.real_table, move_seconds=seconds, orders=orders)
        return open_table(
            new_table(spec, edition, seats, host, dice, options, position, settings), edition, dice
        )


def slow_orders(spec: GameSpec) -> str | None:
    return next((preset.orders for preset in spec.presets(Voice()) if preset.orders), None)


def _seat(row: Row, who: Identity, orders: str) -> Seat:
    if row.kind == PERSON:
        return persons_seat(who, row.name, row.colour, orders)
    if row.kind == OPEN:
        return Seat("", row.colour)
    return Seat(row.name.strip(), row.colour, checked_bot(row.kind))


def _typed(value: str) -> str | int:
    return value if (number := typed_number(value)) is None else number


def first_form(spec: GameSpec, voice: Voice, name: str, colour: str = "", quick: object = None) -> SetupForm:
    """One person against two bots. `quick` may be a preset's number, or an opponent to play alone."""
    players = min(max(3, spec.rules.players[0]), spec.rules.players[-1])
    bots = [bot for bot in BOT_NAMES if not read_alike(bot, name)]
    kinds, colours = (
        [PERSON, "medium", *["easy"] * (players - 2)],
        sorted(COLOURS, key=lambda it: it != colour),
    )
    own, *others = [
        Row(kinds[seat] if seat < players else NOBODY, bots[seat - 1] if seat else name, colours[seat])
        for seat in range(spec.rules.players[-1])
    ]
    if opponent := spec.opponents().get(str(quick)):
        called = others[0].name if read_alike(opponent.name, name) else opponent.name
        return SetupForm([own, Row(opponent.id, called, others[0].colour)], {}, by_lot=True)
    if preset := {str(number): it for number, it in enumerate(spec.presets(voice))}.get(str(quick)):
        guests = [replace(row, kind=OPEN) for row in others if row.kind != NOBODY]
        return SetupForm(
            [own, *(guests if preset.move_seconds else others)],
            {key: str(it) for key, it in preset.options.items()},
            edition=EditionChoice(preset.edition),
            move_time=str(preset.move_seconds or ""),
            is_slow=preset.orders is not None,
        )
    return SetupForm([own, *others], {})


def read_form(fields: Mapping[str, object]) -> SetupForm:
    """Seats come as `kind-0`, `name-0`, `colour-0` and so on, in the order in which the page lists them."""
    texts = {}
    for key, value in fields.items():
        if not isinstance(value, str):
            raise BadInput("The field {field} must be text.", field=quoted(key))
        texts[key] = value
    numbers = [key.removeprefix("kind-") for key in texts if key.startswith("kind-")]
    return SetupForm(
        [Row(texts[f"kind-{n}"], texts.get(f"name-{n}", ""), texts.get(f"colour-{n}", "")) for n in numbers],
        {key.removeprefix(OPTION): text for key, text in texts.items() if key.startswith(OPTION) and text},
        by_lot="lot" in texts,
        position=texts.get("position", ""),
        # A browser sends each line's end as two characters.
        edition=EditionChoice(texts.get("edition"), texts.get("edition-text", "").replace("\r\n", "\n")),
        real_table="real-table" in texts,
        only_preview="preview" in texts,
        move_time=texts.get("move-time", ""),
        is_slow="slow" in texts,
    )
