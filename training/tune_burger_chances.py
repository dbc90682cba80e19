"""Fits `Trust`, which turns Kocka Burger's forecast into chances of winning, for bots/winning.py.

The games are `medium`'s, whose mistakes are more like people's than the expert's are.
"""

import argparse
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

import tarsas
from tarsas.games.burger.bots.forecast import Forecast, trained_network
from tarsas.games.burger.bots.winning import TRUST, Trust, WinningChances
from tarsas.search.network import Floats
from training import EDITIONS

SEATS = (2, 2, 2, 3, 4, 5)
OPTIONS: tuple[dict[str, object], ...] = ({}, {}, {}, {}, {"scoring": "guests"}, {"guests": 18})
# The positions rated in each game.
MOMENTS = 12
ROUNDS, NUDGE = 2, 0.1


class Case(NamedTuple):
    winning: WinningChances
    claims: Floats
    # Each seat's share of the win.
    won: Floats


def cases(editions: list[str], rng: Random) -> Iterator[Case]:
    names = list("ABCDE"[: rng.choice(SEATS)])
    game = tarsas.new_game("burger", names, rng.choice(editions), rng.choice(OPTIONS))
    bot, turns = tarsas.new_bot("medium", seed=0), []
    while game.actor is not None:
        if game.state.phase == "roll":
            turns.append(game.state.copy())
        game.play(game.draw(rng) if game.actor == "chance" else bot.choose(game))
    won = np.array([seat in game.state.winners for seat in range(len(names))]) / len(game.state.winners)
    for state in rng.sample(turns, MOMENTS):
        yield Case(
            WinningChances(state), Forecast(state, trained_network()).claims([state]).astype(float), won
        )


def surprise(numbers: Floats, sample: list[Case]) -> float:
    """The cross-entropy of the wins."""
    trust = Trust(*numbers)
    logs = [won @ np.log(winning.chances(claims, trust)[:, 0] + 1e-6) for winning, claims, won in sample]
    return -float(np.mean(logs))


def fitted(sample: list[Case]) -> Trust:
    """One number at a time goes to the bottom of the parabola through three trials."""
    numbers = np.array(TRUST)
    for _ in range(ROUNDS):
        for nudge in NUDGE * np.eye(len(numbers)):
            below, here, above = (surprise(numbers + way * nudge, sample) for way in (-1, 0, 1))
            bend = max(below + above - 2 * here, 1e-9)
            numbers += nudge * np.clip((below - above) / (2 * bend), -3, 3)
        print(f"{surprise(numbers, sample):.4f}", numbers.round(2), flush=True)
    return Trust(*numbers.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--editions", nargs="+", default=EDITIONS)
    parser.add_argument("--seed", default="tuning")
    args = parser.parse_args()
    rng = Random(args.seed)
    print(fitted([case for _ in range(args.games) for case in cases(args.editions, rng)]))


if __name__ == "__main__":
    main()
