"""Each level against the one below, in every game and edition: win rates with 95% intervals."""

import argparse
import os

from tarsas.bots.arena import new_contest
from tarsas.bots.tally import Tally
from tarsas.games import all_games
from tarsas.workers.batches import shared_out

# No bot was tuned on this seed.
SEED = 914_207
# The first entry is the one measured.
TABLES = (
    ("easy", "random"),
    ("medium", "easy"),
    ("expert", "medium"),
    ("expert", "medium", "medium", "medium"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--game", help="only this game")
    parser.add_argument("--edition", help="only this shipped edition")
    parser.add_argument("--level", help="only this level's rows")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    print("| game | edition | bot | against | wins | 95% interval | median moves | unfinished |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    rows = [
        (spec, edition, levels)
        for spec in all_games().values()
        for edition in spec.shipped_editions()
        for levels in TABLES
        if args.game in (None, spec.id)
        and args.edition in (None, edition)
        and args.level in (None, levels[0])
    ]
    for spec, edition, levels in rows:
        contest = new_contest(spec.id, levels, args.seed, edition)
        tally = Tally(len(levels), shared_out(contest.outcome, args.games, args.workers))
        low, high = tally.interval(0)
        print(
            f"| {spec.title} | {edition} | {levels[0]} | {', '.join(levels[1:])} | {tally.rate(0):.1%} "
            f"| {low:.1%} to {high:.1%} | {tally.length(0.5)} | {tally.unfinished} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
