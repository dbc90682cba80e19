"""Tunes the weights of Kocka Burger's `medium` by self-play, and prints them for bots/weights.py.

Each step shakes every weight at once, plays the shaken weights against their mirror image on the same dice
from both seats, and moves towards the side with the better takings (SPSA).
"""

import argparse
import math
from random import Random

import tarsas
from tarsas.games.burger.bots import medium
from tarsas.games.burger.bots.weights import WEIGHTS, Weights

# These must stay between 0 and 1, so they move as log-odds. The rest move as logarithms.
SHARES = {"in_hand", "card_missing", "race", "uncalled", "guest_ahead", "last_row", "next_order", "delay"}
SHAKE = 0.35
STEP = 0.12
SEATS = (2, 2, 2, 4)


def moved(weights: Weights, direction: list[int], distance: float) -> Weights:
    values = []
    for name, value, sign in zip(weights._fields, weights, direction, strict=True):
        factor = math.exp(sign * distance)
        values.append(value * factor / (1 - value + value * factor) if name in SHARES else value * factor)
    return Weights(*values)


def margin(even: Weights, odd: Weights, seats: int, seed: str) -> float:
    """By what share of all takings the even seats beat the odd ones."""
    game, rng = tarsas.new_game("burger", list("ABCD"[:seats])), Random(seed)
    while (actor := game.actor) is not None:
        if isinstance(actor, int):
            game.play(medium.choose(game, rng, odd if actor % 2 else even))
        else:
            game.play(game.draw(rng))
    takings: list[int] = [player["revenue"] for player in game.view()["players"]]
    return (sum(takings[::2]) - sum(takings[1::2])) / max(1, sum(takings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1600, help="each is two games")
    parser.add_argument("--seed", default="tuning")
    args = parser.parse_args()
    weights, rng = WEIGHTS, Random(args.seed)
    for step in range(args.steps):
        direction = [rng.choice((-1, 1)) for _ in weights]
        up, down = moved(weights, direction, SHAKE), moved(weights, direction, -SHAKE)
        seats, dice = SEATS[step % len(SEATS)], f"{args.seed}/{step}"
        edge = (margin(up, down, seats, dice) - margin(down, up, seats, dice)) / 2
        weights = moved(weights, direction, STEP * edge * (1 - 0.7 * step / args.steps))
    for name, value in weights._asdict().items():
        print(f"{name}: float = {value:.3g}")


if __name__ == "__main__":
    main()
