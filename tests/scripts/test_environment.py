"""When the scripts install again. A recorder stands in for pip; every run of check.py uses the real one."""

import pytest

from scripts.installing import environment


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Győző's games"
    root.mkdir()
    for file in ("play.txt", "pyproject.toml"):
        (root / file).write_text("")
    for name, folder in (("ROOT", root), ("LOCKS", root), ("TOOLS", root / ".tools")):
        monkeypatch.setattr(environment, name, folder)
    return root


@pytest.fixture
def prepare(checkout, monkeypatch):
    """Prepares the environment, and gives what it asked pip for."""
    really = environment.succeeds

    def prepare(network=True):
        asked = []

        def succeeds(*command, **options):
            if "install" not in command:
                return "import pip" in command or really(*command, **options)
            asked.append("project" if "--no-index" in command else "packages")
            return network or "--no-index" in command

        monkeypatch.setattr(environment, "succeeds", succeeds)
        environment.Environment("play").prepare()
        return asked

    return prepare


def test_only_what_changed_is_installed_again(checkout, prepare):
    assert prepare() == ["packages", "project"]
    assert prepare() == []
    (checkout / "pyproject.toml").write_text("# changed")
    assert prepare(network=False) == ["project"]
    (checkout / "play.txt").write_text("# changed")
    assert prepare() == ["packages", "project"]


def test_a_failed_installation_is_explained_and_tried_again(prepare):
    with pytest.raises(SystemExit, match="network"):
        prepare(network=False)
    assert prepare() == ["packages", "project"]


def test_a_python_with_no_installer_is_told_what_to_get(checkout, monkeypatch):
    monkeypatch.setattr(environment, "succeeds", lambda *command, **options: "venv" in command)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        environment.Environment("play").prepare()
