"""Fits the network of Goals'n'money's `expert` to quick games, and writes bots/expert/network.json.

It learns the positions between rounds by TD(λ), with each draw's luck taken out of the target.
"""

import argparse
import time
from collections import defaultdict, deque
from importlib import resources
from pathlib import Path
from random import Random

import numpy as np

from tarsas.games.goals.bots.expert.evaluation import tuned_network
from tarsas.games.goals.bots.expert.features import FEATURES, features
from tarsas.search.network import Floats
from training.fitting import Fitter, new_network, to_json
from training.goals_games import SEATS, QuickGame

NETWORK = Path(str(resources.files("tarsas.games.goals.bots.expert"))) / "network.json"
HIDDEN = 48
# Where learning begins.
FIRST_GUESS = {
    "fields gone": 1.0, "near the cup": 0.5, "fields in goal cards": 0.4, "hope": 0.4,
    "hope near the check": 0.6, "levels": 0.4, "cards": 0.1, "stars": 0.5, "stars over the game": 0.6,
    "cash": 0.2, "notes": -0.1, "income to come": 0.15, "expert": 1.0,
}  # fmt: skip
# What money and cards are worth at the least, so that the expert never pays for nothing.
LEAST = {"cash": 0.04, "notes": 0.02, "spare cards": 0.005, "levels": 0.02, "stars": 0.02, "fields gone": 0.1}
LAMBDA = 0.75
GAMES_A_LESSON = 10
STEPS_A_LESSON = 60
BATCH = 192
GAMES_REMEMBERED = 240


def lesson_of(game: QuickGame) -> tuple[Floats, Floats]:
    """Plays it, and gives the features at the start of each round, and the chances to learn for them."""
    starts, ends, lucks = zip(*game.play(), strict=True)
    evaluate = game.evaluate
    targets = np.array(evaluate(starts))
    surprises, carried = np.array(evaluate(ends)) - lucks - targets, 0.0
    for round_ in reversed(range(len(starts))):
        carried = surprises[round_] + LAMBDA * carried
        targets[round_] += carried
    return features(starts, evaluate.missions, evaluate.expert), targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--rate", type=float, default=0.003, help="of learning at first; it falls to a tenth")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--go-on", action="store_true", help="begin with the present network")
    parser.add_argument("--out", type=Path, default=NETWORK)
    args = parser.parse_args()
    signs = list(FEATURES.values())
    guess = [FIRST_GUESS.get(name, 0.0) for name in FEATURES]
    network = tuned_network() if args.go_on else new_network(guess, signs, HIDDEN, args.seed)
    fitter, rng, picks = (
        Fitter(network, signs),
        Random(f"tuning {args.seed}"),
        np.random.default_rng(args.seed),
    )
    remembered: dict[int, deque[tuple[Floats, Floats]]] = defaultdict(lambda: deque(maxlen=GAMES_REMEMBERED))
    for played in range(0, args.games, GAMES_A_LESSON):
        for _ in range(GAMES_A_LESSON):
            numbers, targets = lesson_of(QuickGame(network, rng))
            remembered[targets.shape[1]].append((numbers, targets))
        lessons = {
            n: [np.concatenate(part) for part in zip(*games, strict=True)] for n, games in remembered.items()
        }
        errors = []
        for seats in rng.choices([seats for seats in SEATS if seats in lessons], k=STEPS_A_LESSON):
            numbers, targets = lessons[seats]
            rows = picks.integers(len(numbers), size=BATCH)
            errors.append(fitter.step(numbers[rows], targets[rows], args.rate * 0.1 ** (played / args.games)))
            for name, least in LEAST.items():
                place, sign = list(FEATURES).index(name), FEATURES[name]
                network.direct[place] = sign * max(least, sign * network.direct[place])
        if played % 100 == 0:
            rounds = {n: round(len(lesson[0]) / len(remembered[n])) for n, lesson in sorted(lessons.items())}
            print(f"{played} games, {time.process_time():.0f} s, error {np.mean(errors) ** 0.5:.4f},", rounds)
            args.out.write_text(to_json(network, list(FEATURES)), "utf-8")
    args.out.write_text(to_json(network, list(FEATURES)), "utf-8")


if __name__ == "__main__":
    main()
