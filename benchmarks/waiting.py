"""How long a game takes, and how many clicks, for one person who plays their own matches against two bots.

    python benchmarks/waiting.py [--games N]

It plays the home page's one-click table in memory, with the default standing orders. `medium` stands in for
the person. The time is every pause of the person's page at the normal speed, with nothing skipped, and three
seconds for each decision. A click is each draft and move that the page would send for that decision.
"""

import argparse
import statistics
from random import Random
from typing import NamedTuple

from tarsas.bots.levels import new_bot
from tarsas.core.moves import Amounts, number_of
from tarsas.games import all_games
from tarsas.games.goals.decisions.mover import LARGE_STEP
from tarsas.games.goals.rules.money import THOUSAND
from tarsas.players.player import Identity
from tarsas.spec import GameSpec
from tarsas.table.playing import play
from tarsas.table.table import Table
from tarsas.web.live.table_view import TableView
from tarsas.web.setup.form import first_form
from tarsas.words.voice import Voice

SECONDS_A_DECISION = 3
PERSON = frozenset([0])


class Evening(NamedTuple):
    decisions: int
    clicks: int
    minutes: float


def clicks_for(move: str, table: Table) -> int:
    legal, view = table.game.legal(), table.game.view(0)
    if isinstance(legal, Amounts) and move not in legal.others:
        large, rest = divmod(number_of(move) - legal.sums[0], LARGE_STEP)
        stepping = 1 if number_of(move) == legal.sums[-1] and large else large + rest // THOUSAND
        return 1 + stepping + (not move.startswith(legal.verbs[0]))
    if move.startswith("trade"):
        return 3
    # A card or a first unit is picked before the move, unless it is the one that the page starts with.
    picks_first = move.startswith("place") or (view["phase"] == "camp" and move != "skip")
    return 1 + (picks_first and move.split()[1] != legal[0].split()[1])


def evening(spec: GameSpec, preset: str | None, seed: int) -> Evening:
    voice, dice = Voice(), Random(seed)
    form = first_form(spec, voice, "Anna", quick=preset)
    edition = spec.shipped_edition(form.edition.name)
    opening = form.opening(spec, edition, Identity("device"), dice)
    table = Table(opening.change, opening.edition, dice)
    table_view, decisions, clicks, milliseconds = TableView(table, voice), 0, 0, 0
    while (actor := table.saved.actor) is not None:
        level = table.saved.seats[actor].bot
        move = new_bot(level or "medium", seed).choose(table.game)
        if level is None:
            decisions, clicks = decisions + 1, clicks + clicks_for(move, table)
        steps = table.absorb(play(table, move, "bot" if level else "person"), watched=True)
        milliseconds += sum(table_view.frame(step, PERSON, newest=step is steps[-1]).pause for step in steps)
    return Evening(decisions, clicks, (milliseconds / 1000 + SECONDS_A_DECISION * decisions) / 60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    print("| game | decisions | clicks | minutes: median | longest |\n|---|--:|--:|--:|--:|")
    for spec in all_games().values():
        titles = {None: spec.title} | {
            str(n): f"{spec.title}, {it.title.lower()}"
            for n, it in enumerate(spec.presets(Voice()))
            if not it.move_seconds
        }
        for preset, title in titles.items():
            played = [evening(spec, preset, seed) for seed in range(games)]
            decisions, clicks, minutes = map(statistics.median, zip(*played, strict=True))
            longest = max(one.minutes for one in played)
            print(f"| {title} | {decisions:.0f} | {clicks:.0f} | {minutes:.1f} | {longest:.1f} |")


if __name__ == "__main__":
    main()
