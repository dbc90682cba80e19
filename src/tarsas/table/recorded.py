"""Tables that begin with moves already made: an uploaded record, and a game that is played on."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tarsas.art.palette import COLOURS
from tarsas.core.errors import BadInput, IllegalMove, quoted
from tarsas.core.game import Game, Setup
from tarsas.games import begin, find_game, setup_of
from tarsas.reading.records import Record, RecordedSeat, as_meant, record_of
from tarsas.table.changes import LONGEST_LOG, advance, changed
from tarsas.table.errors import TooLate
from tarsas.table.opening import Opening, new_table
from tarsas.table.state import Entry, SavedTable, Seat
from tarsas.table.table import Table
from tarsas.table.tokens import hashed, new_token
from tarsas.words.voice import Voice


def shelve(record: Record, host: str, dice: Random, voice: Voice) -> Opening:
    """A table that is over, whether or not the record's game was. `voice` explains an illegal move."""
    if len(record.moves) > LONGEST_LOG:
        raise BadInput("The record has more than {most} moves.", most=voice.number(LONGEST_LOG))
    voice = voice.of(find_game(record.game).package)
    try:
        game = begin(setup := setup_of(record))
    except BadInput as error:
        # Only the game's own translations have the faults of its editions and positions.
        raise BadInput("The record cannot be played. {cause}", cause=voice.error(error)) from None
    entries = [_play(game, move, voice) for move in record.moves]
    saved = _table_for(setup, _seats_in(record, setup.names), host, dice)
    over = replace(saved, status="finished" if game.actor is None else "ended")
    return Opening(changed(saved, over, entries), setup.edition)


def record_of_table(table: Table) -> dict[str, Any]:
    """A person whose seat a bot has stood in for is still a person."""
    seats = [RecordedSeat(colour=it.colour, bot=None if it.is_person else it.bot) for it in table.saved.seats]
    return record_of(table.game, seats)


def _seats_in(record: Record, names: Sequence[str]) -> list[Seat]:
    """The people were somebody, but nobody here: each of their seats has a token that no one is told."""
    recorded = record.seats or [RecordedSeat()] * len(names)
    if len(recorded) != len(names):
        raise BadInput("The record must have one seat for each player.")
    spare = (colour for colour in COLOURS if colour not in [seat.colour for seat in recorded])
    return [
        Seat(name, seat.colour or next(spare), seat.bot, key=None if seat.bot else hashed(new_token()))
        for name, seat in zip(names, recorded, strict=True)
    ]


def play_on(table: Table, moves: int, seats: Sequence[Seat], host: str) -> Opening:
    """A new table at which this one's first moves are made. The dice from there on are fresh."""
    game = table.history.game_after(moves)
    if game.actor is None:
        raise TooLate("The game is over at this step. Go back to play on.")
    saved = _table_for(game.setup, seats, host, table.dice)
    saved = replace(saved, settings=saved.settings.unrated_for("position"))
    return Opening(advance(saved, saved, game, table.dice, table.history.moves[:moves]), table.edition)


def _play(game: Game[Any], typed: str, voice: Voice) -> Entry:
    seat, move = game.actor, as_meant(typed, game)
    try:
        game.play(move)
    except IllegalMove as error:
        assert error.reason is not None
        setup = game.setup
        narrator = find_game(setup.rules.game).narrator(setup.edition, voice.about(setup.names))
        raise BadInput(
            "Move {number} of the record, {move}: {cause}",
            number=game.move_count + 1,
            move=quoted(typed),
            cause=narrator.explain(error.reason),
        ) from None
    return Entry("person", seat, move) if isinstance(seat, int) else Entry("chance", None, move)


def _table_for(setup: Setup[Any], seats: Sequence[Seat], host: str, dice: Random) -> SavedTable:
    """Moves that were made by one revision of the rules go on by the same."""
    rules, options = setup.rules, setup.options.model_dump(mode="json", exclude_none=True)
    return new_table(
        find_game(rules.game),
        setup.edition,
        seats,
        host,
        dice,
        options,
        setup.position,
        revision=rules.revision,
    )
