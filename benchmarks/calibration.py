"""Of the positions that a game's coach rates at 70%, how many are won? And so for every tenth.

Bots of one level play tables of two, three and four. Every seat is rated at some random moments of each game.
The positions of one game are not independent, so the intervals come from resampling whole games.
"""

import argparse
import os
from dataclasses import dataclass
from random import Random

from tarsas.bots.arena import new_contest
from tarsas.games import all_games, begin
from tarsas.workers.batches import shared_out

# No evaluation was tuned on this seed.
SEED = 271_903
SEATS = (2, 3, 4)
MOMENTS = 16
BINS = 11
RESAMPLES = 400

# A chance that the coach gave a seat, and that seat's share of the win.
Rated = list[tuple[float, float]]


@dataclass(frozen=True)
class Trial:
    game: str
    edition: str | None
    level: str
    seed: int

    def __call__(self, number: int) -> Rated:
        contest = new_contest(self.game, [self.level] * SEATS[number % len(SEATS)], self.seed, self.edition)
        ended, coach = contest.play(number), all_games()[self.game].coach()
        assert coach is not None
        winners, moves, game, rated = ended.state.winners, ended.moves(), begin(contest.setup), Rated()
        moments = set(Random(number).sample(range(len(moves)), MOMENTS)) if winners else set()
        for made, move in enumerate(moves):
            if made in moments:
                rated += [(p, (seat in winners) / len(winners)) for seat, p in enumerate(coach.chances(game))]
            game.play(move)
        return rated


def report(games: list[Rated]) -> None:
    print("| rated about | ratings | their mean | won | 95% interval |\n|--:|--:|--:|--:|--:|")
    rng = Random(0)
    for tenth in range(BINS):
        binned = [[pair for pair in rated if round(pair[0] * (BINS - 1)) == tenth] for rated in games]
        sums = [(sum(won for _, won in pairs), len(pairs)) for pairs in binned]
        if not (count := sum(n for _, n in sums)):
            continue
        samples = [rng.choices(sums, k=len(sums)) for _ in range(RESAMPLES)]
        rates = sorted(sum(won for won, _ in some) / max(1, sum(n for _, n in some)) for some in samples)
        mean = sum(chance for pairs in binned for chance, _ in pairs) / count
        rate = sum(won for won, _ in sums) / count
        print(
            f"| {tenth / (BINS - 1):.0%} | {count:,} | {mean:.0%} | {rate:.0%} "
            f"| {rates[RESAMPLES // 40]:.0%} to {rates[-1 - RESAMPLES // 40]:.0%} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=450)
    parser.add_argument("--game", help="only this game")
    parser.add_argument("--edition", help="a shipped name or a file; otherwise the default")
    parser.add_argument("--level", default="medium")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for game, spec in all_games().items():
        if args.game in (None, game) and spec.coach():
            print(f"\n{spec.title}\n")
            trial = Trial(game, args.edition, args.level, args.seed)
            report(sorted(shared_out(trial, args.games, args.workers)))


if __name__ == "__main__":
    main()
