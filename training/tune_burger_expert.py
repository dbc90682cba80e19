"""Trains the network of Kocka Burger's `expert` by self-play, and writes it to bots/network.json.

Before each roll, the network's best play is found for all six rolls. The mean of their forecasts is what the
position should have been rated, free of the die's luck. The errors of the turns that follow are added to it,
each a little less than the one before (temporal differences), and Adam fits the network to recent positions.
"""

import argparse
import time
from collections import defaultdict, deque
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from tarsas.core.editions import Edition
from tarsas.core.errors import BadInput
from tarsas.games import begin
from tarsas.games.burger import SPEC
from tarsas.games.burger.bots.crowd import Crowd, crowd_of
from tarsas.games.burger.bots.features import see
from tarsas.games.burger.bots.forecast import Forecast
from tarsas.games.burger.bots.plays import calls_left, next_turn
from tarsas.games.burger.rules import guests
from tarsas.games.burger.rules.state import State
from tarsas.search.claims import Array, ClaimsNetwork, Inputs
from training import EDITIONS
from training.adam import Adam
from training.claims import gradients, to_json, untrained

WIDTH, DEPTH = 32, 3
SEATS = (2,) * 14 + (3, 3, 4, 4, 4, 5)
# The share of games in a kitchen of a random shape.
REBUILT = 0.12
# The share of a later turn's error that is passed back over each turn.
TRACE = 0.85
# Each turn, this share of every guest is written off, so that sooner is better than later.
HASTE = 0.002
# What a call is worth in itself, in cards.
IMPATIENCE = 0.01
# This share of turns is played with noise of this many cards on the values, to see what poor moves lead to.
EXPLORING, NOISE = 0.12, 0.35
MOST_TURNS = 600
# The positions kept, how often each is learnt from, and the size and number of the batches in a step.
MEMORY, REPLAYS, BATCH, BATCHES = 100_000, 12, 64, 4
# How much the error on each guest counts beside the error on the players' leads, which is what picks moves.
EACH_GUEST = 0.25
# The network that plays follows the one that learns by this much a step.
FOLLOWING = 0.02


class Lesson(NamedTuple):
    inputs: Inputs
    worth: Array
    claims: Array


def rebuilt(edition: Edition, rng: Random) -> Edition:
    """The same menu in a kitchen of another shape, so that the network does not learn one floor by heart."""
    data: Any = edition.as_data()
    kinds = sorted({kind for dish in data["menu"].values() for kind in dish["needs"]})
    while True:
        rows, columns = rng.randint(3, 6), rng.choice([7, 8, 9, 10, 12, 14, 18])
        grid = [["."] * columns for _ in range(rows - 1)] + [["-"] * columns]
        grid[0][0], grid[0][-1] = "START", "STOP"
        walls = [(0, column) for column in range(1, columns - 1)]
        walls += [(row, column) for row in range(2, rows) for column in (0, columns - 1)]
        walls += [(rows - 1, column) for column in range(1, columns - 1)]
        for column in rng.sample(range(1, columns - 1), rng.randint(2, 5)):
            grid[-1][column] = "TILL"
            walls.remove((rows - 1, column))
        rng.shuffle(walls)
        for (row, column), kind in zip(walls, kinds, strict=False):
            grid[row][column] = kind
        data["board"] = {
            "grid": "\n".join(map(" ".join, grid)),
            "start_exit": "B1",
            "stop_exit": f"B{columns}",
        }
        try:
            return SPEC.edition_from_data(data)
        except BadInput:
            continue


def dealt(editions: list[str], rng: Random) -> State:
    edition = SPEC.edition(rng.choice(editions))
    if rng.random() < REBUILT:
        edition = rebuilt(edition, rng)
    options = {
        "scoring": "guests" if rng.random() < 0.15 else "revenue",
        "stop": "gentle" if rng.random() < 0.15 else "strict",
    }
    game = begin(SPEC.setup(edition, list("ABCDE"[: rng.choice(SEATS)]), options))
    state: State = game.state
    state.to_come += 4 * (rng.random() < 0.1)
    while state.phase == "deal":
        game.play(game.draw(rng))
    return state


def refilled(before: State, after: State, rng: Random) -> State:
    """`next_turn` leaves out the deal that follows a call."""
    for number, (old, new) in enumerate(zip(before.queues, after.queues, strict=True)):
        if after.to_come and len(new.waiting) < len(old.waiting):
            after.turn, after.refill = before.turn, number
            guests.refill(after, f"deal {rng.choice(after.deck)}")
    return after


def self_play(state: State, network: ClaimsNetwork, rng: Random) -> list[Lesson]:
    turns: list[tuple[Crowd, Inputs, Array, Array]] = []
    while state.actor is not None and len(turns) < MOST_TURNS:
        forecast, found = Forecast(state, network), [state]
        by_roll = next_turn(state, found)
        inputs = see(forecast.crowd, found)
        claims = forecast.claims(found, inputs)
        gains = forecast.leads(claims)[state.turn].tolist()
        gains = [gain - IMPATIENCE * calls_left(end) for gain, end in zip(gains, found, strict=True)]
        bests = [max(offered, key=gains.__getitem__) for offered in by_roll]
        roll = rng.randrange(len(bests))
        played = bests[roll]
        if rng.random() < EXPLORING:
            played = max(by_roll[roll], key=lambda place: gains[place] + rng.gauss(0, NOISE))
        seen = Inputs(*(part[..., 0].copy() for part in inputs))
        turns.append((forecast.crowd, seen, claims[..., 0].copy(), claims[..., bests].mean(axis=-1)))
        state = refilled(state, found[played], rng)

    lessons = []
    errors: dict[str, Array] = {}
    for crowd, seen, rated, due in reversed(turns):
        for number, guest in enumerate(crowd.guests):
            if guest in errors:
                due[number] += TRACE * errors[guest]
        due *= 1 - HASTE
        due[:, -1] += HASTE
        errors = dict(zip(crowd.guests, due - rated, strict=True))
        lessons.append(Lesson(seen, crowd.worth, due))
    return lessons


def lesson_gradients(network: ClaimsNetwork, lessons: list[Lesson]) -> list[Array]:
    """The lessons are all of one shape."""

    def stacked(parts: Any) -> Array:
        return np.ascontiguousarray(np.moveaxis(np.array(parts), 0, -1))

    sights, worths, dues = zip(*lessons, strict=True)
    worth, due = stacked(worths)[:, None], stacked(dues)

    def slopes(claims: Array) -> Array:
        errors = worth * (claims - due)
        leads = errors.sum(axis=0)
        leads[:-1] -= leads[:-1].mean(axis=0)
        leads[-1] = 0
        of_leads = worth * claims * (leads - (claims * leads).sum(axis=1, keepdims=True))
        both: Array = (EACH_GUEST * errors + of_leads) / len(lessons)
        return both

    return gradients(network, Inputs(*map(stacked, zip(*sights, strict=True))), slopes)


def train(player: ClaimsNetwork, args: argparse.Namespace) -> None:
    rng = Random(args.seed)
    learner = ClaimsNetwork([matrix.copy() for matrix in player.weights])
    adam = Adam(learner.weights)
    memory: deque[tuple[int, ...]] = deque()
    by_shape: dict[tuple[int, ...], deque[Lesson]] = defaultdict(deque)
    lengths = []
    for number in range(args.games):
        lessons = self_play(dealt(args.editions, rng), player, rng)
        lengths.append(len(lessons))
        for lesson in lessons:
            memory.append(lesson.claims.shape)
            by_shape[memory[-1]].append(lesson)
            if len(memory) > MEMORY:
                by_shape[memory.popleft()].popleft()
        rate = args.rate * (args.last_rate / args.rate) ** (number / args.games)
        # A trained network would forget much if it began on the first few games alone.
        for _ in range(round(len(lessons) * REPLAYS / BATCH / BATCHES) if number >= args.wait else 0):
            batches = [rng.choices(by_shape[shape], k=BATCH) for shape in rng.choices(memory, k=BATCHES)]
            slopes = [lesson_gradients(learner, batch) for batch in batches]
            adam.descend([np.sum(parts, axis=0) for parts in zip(*slopes, strict=True)], rate)
            for following, leading in zip(player.weights, learner.weights, strict=True):
                following += FOLLOWING * (leading - following)
        if len(lengths) == 100 or number + 1 == args.games:
            print(f"{number + 1} games, {time.process_time():.0f} s, {np.mean(lengths):.0f} turns a game")
            args.out.write_text(to_json(player), "utf-8")
            lengths.clear()


def main() -> None:
    shipped = Path(str(files("tarsas.games.burger.bots") / "network.json"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--editions", nargs="+", default=EDITIONS)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--last-rate", type=float, default=0.0003)
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--wait", type=int, default=0, help="games to play before learning begins")
    parser.add_argument("--out", type=Path, default=shipped)
    parser.add_argument("--seed", default="tuning")
    args = parser.parse_args()
    if args.start:
        network = ClaimsNetwork.from_json(args.start.read_text("utf-8"))
    else:
        state = dealt(args.editions, Random(args.seed))
        network = untrained(see(crowd_of(state), [state]), WIDTH, DEPTH, seed=0)
    train(network, args)


if __name__ == "__main__":
    main()
