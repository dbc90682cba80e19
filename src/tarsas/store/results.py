"""Results and ratings. They are written within the transaction that finishes a game."""

import json
import time
from collections.abc import Collection, Sequence
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, delete, select

from tarsas.players.career import Placing, Result
from tarsas.players.ratings import NEWCOMER, Rating, rated, rating_of_bot
from tarsas.store import schema
from tarsas.store.database import Database
from tarsas.table.state import DELETED, Change, Finish, SavedTable

_results, _players = schema.results, schema.players


def record(connection: Connection, changes: Sequence[Change]) -> None:
    if not (finished := [change for change in changes if change.finishes]):
        return
    seated = {seat.player for change in finished for seat in change.table.seats}
    # Locked, and in one order, so that two games of one player are rated one after the other.
    players = select(_players.c.id).where(_players.c.id.in_(seated)).order_by(_players.c.id).with_for_update()
    known = connection.scalars(players).all()
    for change in finished:
        connection.execute(
            _results.insert(), _rows(connection, change.table, change.finishes, known, time.time())
        )


def drop_unclaimed(connection: Connection, table_ids: Collection[str]) -> None:
    """Those results that neither a player nor a table is left to show."""
    for table_id in table_ids:
        own = _results.c.table_id == table_id
        of_a_player = select(_results.c.seat).where(own, _results.c.player.is_not(None))
        of_a_table = select(schema.tables.c.id).where(schema.tables.c.id == table_id)
        if not connection.execute(of_a_player).first() and not connection.execute(of_a_table).first():
            connection.execute(delete(_results).where(own))


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_player(self, player: str) -> list[Result]:
        """The oldest first."""
        return self._read(
            _results.c.table_id.in_(select(_results.c.table_id).where(_results.c.player == player))
        )

    def of_tables(self, table_ids: Collection[str]) -> dict[str, Result]:
        return {it.table_id: it for it in self._read(_results.c.table_id.in_(table_ids))}

    def add_missing(self, table: SavedTable, finishes: Sequence[Finish]) -> None:
        """For an uploaded record, or a game that ended in an earlier format. It is no player's."""
        with self._database.writing() as connection:
            rows = _rows(connection, table, finishes, (), table.changed_at)
            connection.execute(self._database.inserting(_results).on_conflict_do_nothing(), rows)

    def _read(self, wanted: ColumnElement[bool]) -> list[Result]:
        order = _results.c.finished_at, _results.c.table_id, _results.c.seat
        with self._database.reading() as connection:
            rows = connection.execute(select(_results).where(wanted).order_by(*order)).all()
        return [
            Result(
                table_id,
                game,
                finished_at,
                tuple(unrated.split()),
                tuple(
                    Placing(
                        it.name,
                        it.colour,
                        it.bot,
                        it.player,
                        it.place,
                        json.loads(it.feats),
                        it.points_before,
                        None if it.points is None else Rating(it.points, it.doubt),
                    )
                    for it in seats
                ),
            )
            for (table_id, game, finished_at, unrated), seats in groupby(
                rows, lambda it: (it.table_id, it.game, it.finished_at, it.unrated)
            )
        ]


def _rows(
    connection: Connection, table: SavedTable, finishes: Sequence[Finish], known: Collection[str], now: float
) -> list[dict[str, object]]:
    players = [seat.player if seat.player in known else None for seat in table.seats]
    bots = [None if seat.is_person else seat.bot for seat in table.seats]
    before = [
        rating_of_bot(table.game, bot) if bot else _latest(connection, player, table.game)
        for player, bot in zip(players, bots, strict=True)
    ]
    after = rated(before, [it.place for it in finishes]) if table.is_rated else before
    is_moved = [table.is_rated and player is not None for player in players]
    return [
        {
            "table_id": table.id,
            "seat": n,
            "game": table.game,
            "finished_at": now,
            "unrated": " ".join(table.settings.unrated),
            "name": "" if seat.holder == DELETED else seat.name,
            "colour": seat.colour,
            "bot": bots[n],
            "player": players[n],
            "place": finishes[n].place,
            "feats": json.dumps(finishes[n].feats),
            "points_before": before[n].points if is_moved[n] else None,
            "points": after[n].points if is_moved[n] else None,
            "doubt": after[n].doubt if is_moved[n] else None,
        }
        for n, seat in enumerate(table.seats)
    ]


def _latest(connection: Connection, player: str | None, game: str) -> Rating:
    own = select(_results.c.points, _results.c.doubt).where(
        _results.c.player == player, _results.c.game == game, _results.c.points.is_not(None)
    )
    row = player and connection.execute(own.order_by(_results.c.finished_at.desc()).limit(1)).first()
    return Rating(*row) if row else NEWCOMER
