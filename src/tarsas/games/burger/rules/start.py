"""The first state of a game: the set-up (rule 4), or a position."""

from collections import Counter
from collections.abc import Iterator

from pydantic import Field

from tarsas.core.errors import Phrase, quoted, suggestion
from tarsas.core.models import ByWord, Count, Model, Word, check, parse
from tarsas.core.problems import at
from tarsas.games.burger.rules.board import START, STOP
from tarsas.games.burger.rules.diner import COUNTER_ROWS, WAITING_ROWS, Diner
from tarsas.games.burger.rules.edition import Edition, FieldName
from tarsas.games.burger.rules.options import Options, guests_in_all
from tarsas.games.burger.rules.state import Queue, State
from tarsas.games.burger.rules.turns import begin_turn


class StartingPlayer(Model):
    at: FieldName = START
    hand: ByWord[Count] = Field(default_factory=dict)
    served: tuple[Word, ...] = ()


class Position(Model):
    turn: Count = 0
    guests: ByWord[Word] = Field(default_factory=dict)
    left: tuple[Word, ...] = ()
    to_come: Count | None = None
    players: tuple[StartingPlayer, ...] | None = None

    def named(self) -> list[str]:
        return [
            *self.guests.values(),
            *self.left,
            *(g for player in self.players or () for g in player.served),
        ]

    def rows(self, rows: str, column: int) -> list[str | None]:
        return [self.guests.get(f"{row.lower()}{column}") for row in rows]


def start(edition: Edition, names: tuple[str, ...], options: Options, position: object) -> State:
    state = State(edition.diner, names, options, guests_in_all(options, edition.diner))
    if position is not None:
        given = parse(Position, position, "position")
        check("position", [*_player_problems(given, state), *_guest_problems(given, state.diner)])
        _arrange(state, given)
    return state


def _arrange(state: State, position: Position) -> None:
    cells = state.diner.board.cells
    for seat, player in enumerate(position.players or ()):
        state.at[seat] = cells[player.at] if cells.get(player.at) in (START, STOP) else player.at
        state.hands[seat] = {kind: count for kind, count in player.hand.items() if count}
        state.served[seat] = player.served
    for number, column in enumerate(state.diner.columns):
        counter = position.rows(COUNTER_ROWS, column)
        guest = next(filter(None, counter), None)
        waiting = tuple(filter(None, position.rows(WAITING_ROWS, column)))
        state.set_queue(number, Queue(guest, counter.index(guest), waiting))
    named = position.named()
    state.left = position.left
    state.deck = tuple(guest for guest in state.deck if guest not in named)
    state.to_come = max(0, state.to_come - len(named)) if position.to_come is None else position.to_come
    begin_turn(state, position.turn)


def _player_problems(position: Position, state: State) -> Iterator[str]:
    board, seats = state.diner.board, len(state.names)
    if position.turn >= seats:
        yield at(
            "turn",
            Phrase("there is no seat {seat}; the seats are 0 to {last}", seat=position.turn, last=seats - 1),
        )
    if position.players is not None and len(position.players) != seats:
        yield at(
            "players",
            Phrase("it has {count} entries for {seats} seats", count=len(position.players), seats=seats),
        )
    for seat, player in enumerate(position.players or ()):
        if player.at not in board.fields and player.at not in board.cells:
            yield at(f"players[{seat}].at", Phrase("{field} is off the board", field=quoted(player.at)))
        for kind in player.hand:
            if kind not in board.kinds:
                hint = suggestion(kind, board.kinds)
                yield at(f"players[{seat}].hand", Phrase("{kind} is no ingredient", kind=quoted(kind)), hint)


def _guest_problems(position: Position, diner: Diner) -> Iterator[str]:
    named = Counter(position.named())
    for guest, places in named.items():
        if guest not in diner.orders:
            yield Phrase("there is no guest {guest}", guest=quoted(guest))
        elif places > 1:
            yield Phrase("the guest {guest} is in two places", guest=guest)
    known = {f"{row}{column}" for row in COUNTER_ROWS + WAITING_ROWS for column in diner.columns}
    for place in position.guests:
        if place.upper() not in known:
            yield at("guests", Phrase("{place} is not a place in a queue", place=quoted(place.upper())))
    for column in diner.columns:
        if sum(map(bool, position.rows(COUNTER_ROWS, column))) > 1:
            yield at("guests", Phrase("two guests are at the counter in column {column}", column=column))
        taken = [guest is not None for guest in position.rows(WAITING_ROWS, column)]
        if taken != sorted(taken, reverse=True):
            yield at(
                "guests",
                Phrase("the queue has a gap at {place}", place=f"{WAITING_ROWS[taken.index(False)]}{column}"),
            )
    if not position.guests:
        yield at("guests", Phrase("no guest is on the board, so the game would be over"))
    if (position.to_come or 0) > (unseen := len(diner.orders.keys() - named.keys())):
        yield at(
            "to_come",
            Phrase(
                "it is {count}, but only {left} guests are left in the deck",
                count=position.to_come,
                left=unseen,
            ),
        )
