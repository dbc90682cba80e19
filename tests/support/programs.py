"""Programs that some tests need. Without one they are skipped, but under CI=true they fail."""

import os

import pytest

from scripts.installing.finding import find_chromium, find_postgres


def missing(reason):
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"{reason} Under CI=true, that is a failure.", pytrace=False)
    pytest.skip(reason)


def chromium():
    """The path of a Chromium or Chrome, as text."""
    return str(find_chromium() or _not_found("Chromium", "TARSAS_CHROMIUM"))


def postgres_bin():
    """The folder of initdb, pg_ctl and postgres, as a Path."""
    return find_postgres() or _not_found("PostgreSQL", "TARSAS_POSTGRES_BIN")


def _not_found(program, variable):
    if chosen := os.environ.get(variable):
        missing(f"{program} is not at {chosen}, which {variable} names.")
    missing(f"{program} was not found: run scripts/check.py, or say where it is in {variable}.")
