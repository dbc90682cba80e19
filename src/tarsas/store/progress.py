"""The lessons that a player has done, and how their puzzles stand."""

import json
from collections.abc import Callable
from typing import Any

from sqlalchemy import select

from tarsas.store import schema
from tarsas.store.database import Database

_progress = schema.progress


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, owner: str) -> dict[str, Any]:
        with self._database.reading() as connection:
            rows = connection.execute(select(_progress).where(_progress.c.owner == owner))
            return {row.key: json.loads(row.value) for row in rows}

    def change(self, owner: str, key: str, change: Callable[[Any], Any]) -> None:
        """Keeps what `change` makes of the value, which is None at first."""
        own = (_progress.c.owner == owner) & (_progress.c.key == key)
        first = self._database.inserting(_progress).values(owner=owner, key=key, value="null")
        with self._database.writing() as connection:
            connection.execute(first.on_conflict_do_nothing())
            stored = connection.execute(select(_progress.c.value).where(own).with_for_update()).scalar_one()
            value = change(json.loads(stored))
            connection.execute(_progress.update().where(own).values(value=json.dumps(value)))
