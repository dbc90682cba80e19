import pytest

from tarsas.games import find_game
from tarsas.table.table import Table
from tests.support.seeding import seed_table, seeded_dice, stored


@pytest.fixture
def table_at(tmp_path):
    def load(game, seats, position=None, moves=(), **settings):
        db = tmp_path / "games.db"
        table_id = seed_table(db, game, seats, position, moves, host="anna", **settings)
        return Table(stored(db, table_id), find_game(game).shipped_edition("reference"), seeded_dice())

    return load
