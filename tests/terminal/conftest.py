import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Saves go here, and never among the user's own."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path
