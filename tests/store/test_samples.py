"""A database of each format that has been released still opens, whole."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from tarsas.store.database import Database
from tarsas.store.tables import Store
from tarsas.table.changes import orders_of
from tarsas.table.hall import Hall
from tarsas.table.tokens import hashed
from tests.support.seeding import DEVICE

SAMPLES = Path(__file__).parents[1] / "samples"


def tables_in(sample, folder, *table_ids):
    with closing(sqlite3.connect(folder / "games.db")) as connection:
        connection.executescript((SAMPLES / sample).read_text("utf-8"))
    with closing(Database(str(folder / "games.db"))) as database:
        hall = Hall(Store(database), on_due=lambda table_id: None)
        return [asyncio.run(hall.table(table_id)) for table_id in table_ids]


def test_a_database_of_format_1_opens_with_its_games_seats_undos_orders_votes_and_chat(tmp_path):
    match, diner = tables_in("database-1.sql", tmp_path, "a-match-in-play", "a-finished-diner")
    view = match.game.view(0)
    assert (view["match"]["ball"], view["players"][0]["mission"], match.game.actor) == ("c2", "arena", 0)
    assert match.saved.version == match.game.move_count + 2
    assert match.seats_of(hashed(DEVICE)) == {0}
    assert orders_of("goals", match.saved.seats[0].orders).bets == "skip"
    assert (match.saved.proposal.kind, match.saved.proposal.agreed) == ("end", (1, 2))
    assert [remark.text for remark in match.remarks] == ["Hajrá, Ödön!"]
    assert [player["revenue"] for player in diner.game.view(None)["players"]] == [5300, 5700]
    assert (diner.saved.status, diner.saved.seats[1].bot) == ("finished", "easy")
