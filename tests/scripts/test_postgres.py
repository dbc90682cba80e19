import psycopg
import pytest

from tests.support.postgres import Postgres


@pytest.mark.full
def test_the_throw_away_server_keeps_what_was_committed_through_a_crash():
    with Postgres() as postgres:
        url = postgres.new_database()
        with psycopg.connect(url) as connection:
            assert connection.execute("SHOW fsync").fetchone() == ("on",)
            connection.execute("CREATE TABLE players AS SELECT 'Ödön' AS name")
        postgres.stop()
        with pytest.raises(psycopg.OperationalError):
            psycopg.connect(url)
        postgres.start()
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT name FROM players").fetchall() == [("Ödön",)]
        with psycopg.connect(postgres.new_database()) as connection:
            assert connection.execute("SELECT to_regclass('players')").fetchone() == (None,)
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(url)
