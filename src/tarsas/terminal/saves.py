"""Saved games. A save is a record, with the seats, the seed and the standing orders in its `about`."""

import json
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictInt

from tarsas.bots.levels import is_shipped
from tarsas.core.errors import BadInput, printable, quoted
from tarsas.core.game import Game
from tarsas.core.models import Model, parse, refused
from tarsas.games import begin, setup_of
from tarsas.reading.files import writing
from tarsas.reading.records import Record, RecordedSeat, as_meant, numbered, record_in, record_of
from tarsas.store.folder import data_folder
from tarsas.terminal.sitting import Sitting


class SavedSeat(Model):
    bot: Annotated[str, Field(min_length=1)] | None = None
    orders: dict[str, Any] = Field(default_factory=dict)


class SaveNotes(Model):
    seats: tuple[SavedSeat, ...]
    seed: StrictInt
    language: str
    finished: bool


class SaveFile:
    """It replaces only what it has read or written, so two terminals never undo each other's moves."""

    def __init__(self, path: Path, may_replace: bool = False) -> None:
        self.path = path
        self._known = self._content() if may_replace else None

    @property
    def is_taken(self) -> bool:
        return os.path.lexists(self.path) and (self._known is None or self._content() != self._known)

    def is_at(self, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.path)

    def _content(self) -> bytes | None:
        with suppress(OSError, ValueError):
            return self.path.read_bytes() if self.path.is_file() else None
        return None

    def write(self, sitting: Sitting) -> None:
        """All or nothing: the new file is on the disk before it takes the old one's place."""
        name = printable(str(self.path))
        if self.is_taken:
            raise BadInput("{name} exists already. Pick another name.", name=name)
        content = json.dumps(_record(sitting)).encode()
        try:
            with writing(name):
                _replace(self.path.resolve(), content)
        finally:
            # Even if Ctrl-C came just after the file was replaced.
            if self._content() == content:
                self._known = content


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".tarsas-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _record(sitting: Sitting) -> dict[str, Any]:
    seats = [
        SavedSeat(bot=bot.name if bot else None, orders=sitting.orders.get(seat, {}))
        for seat, bot in enumerate(sitting.bots)
    ]
    notes = SaveNotes(
        seats=tuple(seats), seed=sitting.seed, language=sitting.language, finished=sitting.game.actor is None
    )
    levels = [
        RecordedSeat(bot=seat.bot if seat.bot and is_shipped(seat.bot, sitting.spec) else None)
        for seat in seats
    ]
    return {"about": {"terminal": notes.model_dump(mode="json")}, **record_of(sitting.game, levels)}


def _folder() -> Path:
    return data_folder() / "saves"


def new_save(game: str) -> SaveFile:
    """A file of its own in the user's data folder."""
    # If this fails, so does the first write, which says why.
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
    return SaveFile(_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}.json")


def latest_save(game: str) -> Path:
    """The unfinished game in the data folder that was played last."""
    files = (path for path in _folder().glob(f"{game}-*.json") if path.is_file())
    for path in sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(BadInput):
            if (notes := _notes(record_in(path))) and not notes.finished:
                return path
    raise BadInput("There is no unfinished game in {folder}.", folder=printable(str(_folder())))


def load(path: Path, wanted: str) -> tuple[Game[Any], SaveNotes | None]:
    """The game of any record, and its notes if it was saved here."""
    record = record_in(path)
    if record.game != wanted:
        raise BadInput(
            "{name} holds a game of {other}, not {game}.",
            name=printable(str(path)),
            other=quoted(record.game),
            game=quoted(wanted),
        )
    game, notes = begin(setup_of(record)), _notes(record)
    for number, move in enumerate(record.moves, 1):
        with numbered(number, move):
            game.play(as_meant(move, game))
    if notes and len(notes.seats) != len(game.setup.names):
        raise refused("save", ["it must have one seat for each player"])
    return game, notes


def _notes(record: Record) -> SaveNotes | None:
    if isinstance(record.about, dict) and "terminal" in record.about:
        return parse(SaveNotes, record.about["terminal"], "save")
    return None
