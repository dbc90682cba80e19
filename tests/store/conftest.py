import pytest

from tests.support.postgres import Postgres


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as running:
        yield running
