"""Mines a game's puzzles from games between `medium` bots, and writes its puzzles.json.

    python -m training.mine_puzzles GAME

One seed gives the same puzzles, whatever the number of workers.
"""

import argparse
import hashlib
import json
import os
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tarsas.bots.levels import Bot
from tarsas.core.game import Game
from tarsas.games import begin, find_game
from tarsas.spec.puzzles import NAMES, Puzzle
from tarsas.workers.batches import shared_out
from training import puzzles_burger, puzzles_goals
from training.puzzle_seam import Chances, Vein, lead

SEAMS = {"burger": puzzles_burger.SEAM, "goals": puzzles_goals.SEAM}
# By how much the best move must lead every other, in the search that finds it and in the one that proves it.
CLEAR_LEAD = 0.04
# Of two moves, the answer would be whichever is not obvious.
FEWEST_MOVES = 3
# A game that is as good as lost makes no puzzle.
LEAST_CHANCE = 0.15
GAMES_A_BATCH, MOST_GAMES = 20, 1000


def _outline(game: Game[Any]) -> object:
    return game.actor, game.state.phase, game.view(None)["players"]


def _decisions(game_id: str, number: int) -> Iterator[tuple[dict[str, Any], Game[Any]]]:
    """Each decision of one game, as a game that began from the latest position before it."""
    spec, seam, rng = find_game(game_id), SEAMS[game_id], Random(f"puzzles/{number}")
    edition, names = spec.shipped_edition(), NAMES[: seam.tables[number % len(seam.tables)]]
    game, bot, latest = begin(spec.setup(edition, names)), Bot("medium", number), None
    while game.actor is not None:
        if position := seam.position(game):
            latest = position, begin(spec.setup(edition, names, None, position))
        if latest and _outline(latest[1]) != _outline(game):
            # A position cannot hold all of every moment.
            latest = None
        if latest and isinstance(game.actor, int):
            yield latest[0], latest[1].copy()
        game.play(move := bot.choose(game) if isinstance(game.actor, int) else game.draw(rng))
        if latest and move in latest[1].legal():
            latest[1].play(move)


def _rating(game: Game[Any], vein: Vein, chances: Chances) -> int:
    """An estimate: harder if `medium` misses it too, with more moves and rivals, and with a smaller lead."""
    best, ahead = lead(chances)
    is_missed, rivals = Bot("medium", 0).choose(game) != best, len(game.setup.names) - 1
    points = (
        vein.rating + 200 * is_missed + 20 * min(len(chances), 10) + 50 * rivals - 1200 * min(ahead, 0.25)
    )
    return 10 * round(points / 10)


def mine(game_id: str, wanted: Collection[str], first: int, number: int) -> list[Puzzle]:
    """Of each theme that is wanted, one game gives one puzzle at most, so that no two are near twins."""
    seam, found, number = SEAMS[game_id], [], first + number
    candidates: dict[str, list[tuple[dict[str, Any], Game[Any], Chances, str]]] = {}
    for position, game in _decisions(game_id, number):
        if len(chances := seam.search(game, wanted)) < 2:
            continue
        best, ahead = lead(chances)
        if ahead >= CLEAR_LEAD and chances[best] >= LEAST_CHANCE:
            obvious = seam.obvious(game)
            if (
                best not in obvious
                and obvious[0] in chances
                and (theme := seam.theme(game, best, obvious[0]))
            ):
                candidates.setdefault(theme, []).append((position, game, chances, obvious[0]))
    for theme in sorted(candidates.keys() & wanted):
        position, game, chances, tempting = (rng := Random(f"{number}/{theme}")).choice(candidates[theme])
        proved = seam.prove(game, chances, rng)
        best, ahead = lead(proved)
        if best == lead(chances)[0] and ahead >= CLEAR_LEAD and len(game.legal()) >= FEWEST_MOVES:
            found.append(
                Puzzle(
                    id=hashlib.sha256(json.dumps([position, game.moves()]).encode()).hexdigest()[:8],
                    theme=theme,
                    rating=_rating(game, seam.veins[theme], proved),
                    edition=find_game(game_id).default_edition,
                    position=position,
                    moves=tuple(game.moves()),
                    chances={it: round(proved[it], 4) for it in sorted(proved, key=lambda it: -proved[it])},
                    obvious=tempting,
                )
            )
    return found


def mined(game_id: str, workers: int | None) -> list[Puzzle]:
    room, kept = Counter({theme: vein.quota for theme, vein in SEAMS[game_id].veins.items()}), []
    for first in range(0, MOST_GAMES, GAMES_A_BATCH):
        if not (wanted := sorted(+room)):
            break
        batch = shared_out(partial(mine, game_id, wanted, first), GAMES_A_BATCH, workers)
        for puzzle in sorted((it for found in batch for it in found), key=lambda it: it.id):
            if room[puzzle.theme] > 0:
                room[puzzle.theme] -= 1
                kept.append(puzzle)
        print(f"{first + GAMES_A_BATCH} games, {len(kept)} puzzles; wanted: {dict(+room)}", flush=True)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SEAMS)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    offered = find_game(args.game).puzzles()
    assert offered is not None
    lines = [it.model_dump_json() for it in sorted(mined(args.game, args.workers), key=lambda it: it.id)]
    Path(str(offered.file)).write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


if __name__ == "__main__":
    # By its own name, so that a worker can find `mine`.
    from training.mine_puzzles import main as mine_and_write

    mine_and_write()
