"""How often a game of Goals'n'money comes to each of three players, with and without the slow game's orders.

    python benchmarks/visits.py [--games N]

`medium` stands in for the people. A visit is a run of one player's decisions with nobody else's between them.
A decision's stake is what a beginner's move there gives away of the chance of winning, by the coach.
"""

import argparse
from collections import Counter
from itertools import groupby
from random import Random
from statistics import fmean, quantiles

from tarsas.bots.levels import Bot
from tarsas.games import begin, find_game
from tarsas.lab.decisions import LEAST_LOSS, losses
from tarsas.table.changes import orders_of
from tarsas.table.state import DEFAULT_ORDERS
from tarsas.web.setup.form import slow_orders

SPEC, NAMES = find_game("goals"), ("Anna", "Béla", "Cili")
# One decision in so many is weighed.
WEIGHED = 20


def played(stored_orders: str, seed: int) -> tuple[list[int], Counter[bool]]:
    """Each seat's visits, and the stakes of the decisions that matter, by whether their player was asked."""
    game, rng = begin(SPEC.setup(SPEC.shipped_edition(), NAMES)), Random(seed)
    orders, asked, stakes = orders_of(SPEC.id, stored_orders), [], Counter()
    while (seat := game.actor) is not None:
        if seat == "chance":
            game.play(game.draw(rng))
            continue
        ordered = SPEC.standing_orders().obey(game, orders)
        if game.move_count % WEIGHED == 0:
            loss = losses(game, SPEC.coach(), Random(seed))[0]
            stakes[not ordered] += loss if loss >= LEAST_LOSS / len(NAMES) else 0
        asked += [] if ordered else [seat]
        game.play(ordered or Bot("medium", seed).choose(game))
    visits = Counter(seat for seat, _ in groupby(asked))
    return [visits[seat] for seat in range(len(NAMES))], stakes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    games = parser.parse_args().games
    print("| orders | visits: mean | 9 in 10 | most | stakes left to the player |\n|---|--:|--:|--:|--:|")
    for title, orders in (("usual", DEFAULT_ORDERS), ("slow game", slow_orders(SPEC))):
        results = [played(orders, seed) for seed in range(games)]
        visits, stakes = [it for own, _ in results for it in own], sum((it for _, it in results), Counter())
        print(
            f"| {title} | {fmean(visits):.1f} | {quantiles(visits, n=10)[-1]:.0f} | {max(visits)} "
            f"| {stakes[True] / stakes.total():.0%} |"
        )


if __name__ == "__main__":
    main()
