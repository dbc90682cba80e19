"""What is really said in Hungarian has a translation. These tests do not ask the extractor what that is."""

import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support.command import environment
from tests.support.decisions import DECISIONS
from tests.support.seeding import DEVICE, seed_table
from tests.support.server import Server
from tests.support.untranslated import COMMAND, untranslated

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = ("burger", "goals")
BAD_RECORDS = [
    b"",
    b"\0\1\2",
    b"PK\3\4",
    b'{"moves": [',
    b'{"moves": [1,]}',
    b'{"game": 1, "game": 2}',
    b'{"game": "chess", "players": [], "moves": []}',
    b'{"game": "goals", "players": ["A", "A"], "moves": []}',
    b'{"game": "goals", "players": ["A", "B"], "moves": ["go 99"]}',
    b'{"game": "burger", "players": ["A", "B"], "moves": [], "options": {"guests": 1, "colour": 2}}',
    b'{"game": "burger", "players": ["A", "B"], "moves": [], "edition": {"format": 1, "menu": 3}}',
]


def run(folder, *arguments, typed=""):
    return subprocess.run(
        [*COMMAND, *arguments, "--lang", "hu"],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=environment(),
        timeout=300,
    )


def test_the_pages_and_their_refusals(tmp_path):
    asking = {"headers": {"Accept-Language": "hu"}, "cookies": {"tarsas_device": DEVICE}, "timeout": 120}
    with (
        Server(tmp_path / "games.db", command=COMMAND) as server,
        httpx.Client(base_url=server.url, follow_redirects=True, **asking) as client,
    ):
        paths = ["/", "/replay", "/games/goals/calculator"]
        for game in GAMES:
            paths += [f"/{kind}/{game}" for kind in ("new", "rules", "learn", "print")] + [f"/learn/{game}/1"]
            record = (SAMPLES / f"{game}-record-1.json").read_bytes()
            replay = client.post("/replay", files={"record": record}).url.path
            paths += [replay, f"{replay}/log"]
        for it in DECISIONS:
            paths.append(f"/tables/{seed_table(server.db, it.game, it.players, it.position, it.moves)}")
        for path in paths:
            assert client.get(path).status_code == 200, path
        for path in ("/nowhere", "/tables/none", "/print/burger/kit.pdf?paper=a0"):
            assert client.get(path).is_client_error, path
        for record in BAD_RECORDS:
            assert client.post("/replay", files={"record": record}).is_client_error, record
        assert 'lang="hu"' in client.get("/").text
        assert untranslated(server.output()) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_the_terminal(game, tmp_path, full):
    lines = ["help", "board", "words", "odds", "secret", "hint", "nonsense", "999", *"1211212121" * 4]
    arguments = ("--bots", "easy,medium", "--seed", "1", "--fast", "--save", "game.json")
    done = run(tmp_path, "play", game, *arguments, typed="\n".join(lines * (10 if full else 2)))
    assert done.returncode == 0 and "Játékosok" in done.stdout, done.stderr
    assert untranslated(done.stderr) == []


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_a_printed_kit(game, tmp_path):
    done = run(tmp_path, "print", game, "-o", "kit.pdf")
    assert (done.returncode, untranslated(done.stderr)) == (0, [])
