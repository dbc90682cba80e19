"""Each level against the ones below, in every game: win rates with 95% intervals, and game lengths."""

import argparse

from tarsas.games import all_games
from tarsas.thinking.arena import new_contest
from tarsas.thinking.tally import Tally
from tarsas.thinking.workers import outcomes, usual_workers

# No bot was tuned on this seed.
SEED = 914_207
# The first entry is the one measured.
TABLES = (
    ("easy", "random"),
    ("medium", "random"),
    ("medium", "easy"),
    ("medium", "easy", "easy", "easy"),
    ("medium", "medium"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print("| game | bot | against | wins | 95% interval | moves: median | most | unfinished |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for game, spec in all_games().items():
        for levels in TABLES:
            contest = new_contest(game, levels, args.seed)
            tally = Tally(
                len(levels), outcomes(contest, args.games, args.workers or usual_workers(args.games))
            )
            low, high = tally.interval(0)
            print(
                f"| {spec.title} | {levels[0]} | {', '.join(levels[1:])} | {tally.rate(0):.1%} "
                f"| {low:.1%} to {high:.1%} | {tally.length(0.5)} | {tally.length(1)} | {tally.unfinished} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
