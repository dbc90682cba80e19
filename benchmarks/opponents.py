"""Each opponent of a ladder against the one below, in two-player games, and the ratings that follow."""

import argparse
import math
import os
from itertools import pairwise

from tarsas.bots.arena import new_contest
from tarsas.bots.tally import Tally
from tarsas.games import all_games
from tarsas.workers.batches import shared_out

SEED = 352_871


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each row")
    parser.add_argument("--game", help="only this game")
    parser.add_argument("--bots", help="these, the weakest first, in place of the whole ladder")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    print("| game | bot | against | wins | 95% interval | points of rating | unfinished |")
    print("|---|---|---|--:|--:|--:|--:|")
    for spec in all_games().values():
        bots = args.bots.split(",") if args.bots else spec.opponents()
        for below, above in pairwise(bots if args.game in (None, spec.id) else ()):
            contest = new_contest(spec.id, (above, below), args.seed)
            tally = Tally(2, shared_out(contest.outcome, args.games, args.workers))
            (low, high), points = (
                tally.interval(0),
                400 * math.log10((tally.wins[0] or 0.5) / (tally.wins[1] or 0.5)),
            )
            print(
                f"| {spec.title} | {above} | {below} | {tally.rate(0):.1%} | {low:.1%} to {high:.1%} "
                f"| {points:+.0f} | {tally.unfinished} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
