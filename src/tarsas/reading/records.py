"""A record: a whole game as JSON, which replays the same for ever."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictInt

from tarsas.core.editions import check_format
from tarsas.core.errors import IllegalMove, printable, quoted
from tarsas.core.game import Game
from tarsas.core.models import Folded, Model, Word, folded, parse, plain
from tarsas.reading.files import parse_json, read_text

RECORD_FORMAT = 1


class RecordedSeat(Model):
    """How a player sat at the table. The game does not depend on it."""

    colour: Word | None = None
    bot: Word | None = None


class Record(Model):
    format: Annotated[StrictInt, Field(ge=1, le=RECORD_FORMAT)] = 1
    game: Word
    # The revision of the rules. A record without one was written for the first.
    rules: Annotated[StrictInt, Field(ge=1, le=10**9)] = 1
    players: Any
    seats: tuple[RecordedSeat, ...] = ()
    options: Any = None
    position: Any = None
    # A whole edition, or the name of a shipped one; never a path.
    edition: Annotated[Any, Folded] = None
    moves: tuple[str, ...]
    # A conformance case is a record with these two notes, which play ignores.
    about: Any = None
    expect: Any = None


def read_record(data: object) -> Record:
    check_format(data, RECORD_FORMAT, "record")
    return parse(Record, data, "record")


def record_in(path: Path) -> Record:
    return read_record(parse_json(read_text(path), printable(str(path))))


def record_of(game: Game[Any], seats: Sequence[RecordedSeat] = ()) -> dict[str, Any]:
    """The game so far, with all that it depends on."""
    setup = game.setup
    return {
        "format": RECORD_FORMAT,
        "game": setup.rules.game,
        "rules": setup.rules.revision,
        "players": list(setup.names),
        **({"seats": [seat.model_dump(exclude_none=True) for seat in seats]} if seats else {}),
        "options": setup.options.model_dump(mode="json", exclude_none=True),
        **({} if setup.position is None else {"position": plain(setup.position)}),
        "moves": game.moves(),
        "edition": setup.edition.as_data(),
    }


def as_meant(move: str, game: Game[Any]) -> str:
    """A typed move without its stray spaces, in the letter case that makes it legal, if one does."""
    if move in game.legal():
        return move
    verb, _, rest = " ".join(str(folded(move)).split()).partition(" ")
    spellings = [f"{verb} {rest}".strip(), f"{verb} {rest.upper()}"]
    return next((spelling for spelling in spellings if spelling in game.legal()), move)


@contextmanager
def numbered(number: int, move: str) -> Iterator[None]:
    """Says which move of a record, counting from 1, was refused."""
    try:
        yield
    except IllegalMove as error:
        raise type(error)(f"Move {number} of the record, {quoted(move)}: {error}", error.reason) from None
