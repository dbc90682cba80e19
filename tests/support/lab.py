"""Small runs of the lab, in this process or through the command."""

import csv
from pathlib import Path

from tarsas.bots.entrants import level_entrant
from tarsas.games import find_game
from tarsas.lab.plan import LabPlan, series_of
from tarsas.lab.playing import play_job
from tarsas.lab.results import Results
from tests.support.server import wait_until

# It signs a log with its process's id as each of its games begins, which tells a test how far a run is.
SIGNING_BOT = """
import os, random
import tarsas

class Signing:
    def __init__(self):
        self.bot = tarsas.new_bot("easy", random.getrandbits(32))
        with open(__file__ + ".log", "a") as log:
            print(os.getpid(), file=log)

    def choose(self, game):
        return self.bot.choose(game)
"""


def edition_file(game, name):
    return find_game(game).edition(Path(__file__).parents[1] / "lab" / "editions" / f"{name}.toml")


def fault_titles(edition):
    return [fault.title for fault in find_game(edition.game).study().faults(edition)]


def plan_of(game, *editions, **changes):
    easy = level_entrant("easy")
    settings = {"players": (2,), "bots": (easy,), "skill": (easy, level_entrant("random")), "seed": 1}
    editions = editions or (find_game(game).edition("reference"),)
    return LabPlan(find_game(game), editions, **(settings | {"games": 1, "trials": 1} | changes))


def results_of(plan, games=None):
    """With the plan's own games, or with these."""
    series = series_of(plan)
    results = Results(plan, series)
    for played in (play_job(series, job) for job in range(results.planned)) if games is None else games:
        results.add(played)
    return results


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


def signing_bot(folder):
    (folder / "bot.py").write_text(SIGNING_BOT, "utf-8")
    return f"{folder / 'bot.py'}:Signing"


def wait_for_signatures(folder, enough):
    """Until `enough` holds of the process ids signed so far."""
    log = folder / "bot.py.log"
    wait_until(
        lambda: log.exists() and enough(list(map(int, log.read_text().split()))), "games to begin", 120
    )
