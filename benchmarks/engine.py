"""Random moves a second and copies a second, beside Catanatron and OpenSpiel's C++ backgammon.

Both are on PyPI: `pip install catanatron open_spiel`.
Every engine is driven through its public Python interface: list the legal moves, pick one uniformly, play it.
Chance's moves count; the forced moves that Társas plays by itself do not.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from typing import Any

import tarsas
from tarsas.games import all_games

PLAYERS = ["Anna", "Béla", "Cili", "Dani"]
COPIES_A_BATCH = 1000


@dataclass(frozen=True, eq=False)
class Engine:
    """Unbound methods, so that no engine pays for a wrapper. A finished game has no legal move."""

    name: str
    new: Callable[[], Any]
    legal: Callable[[Any], Any]
    play: Callable[[Any, Any], None]
    copy: Callable[[Any], Any]


def backgammon() -> Engine:
    new = import_module("pyspiel").load_game("backgammon").new_initial_state
    kind: Any = type(new())
    return Engine("OpenSpiel backgammon", new, kind.legal_actions, kind.apply_action, kind.clone)


def catanatron() -> Engine:
    catan, most_turns = import_module("catanatron"), import_module("catanatron.game").TURNS_LIMIT

    def new() -> Any:
        return catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=1)

    def legal(game: Any) -> Any:
        """Its list of moves does not end with the game, so the end is found as its own `play` finds it."""
        over = game.winning_color() is not None or game.state.num_turns >= most_turns
        return () if over else game.state.playable_actions

    return Engine("Catanatron", new, legal, catan.Game.execute, catan.Game.copy)


def engines() -> list[Engine]:
    found = []
    for game, spec in all_games().items():
        new = partial(tarsas.new_game, game, PLAYERS)
        kind = type(new())
        found.append(Engine(spec.title, new, kind.legal, kind.play, kind.copy))
    for peer in (backgammon, catanatron):
        try:
            found.append(peer())
        except ImportError as error:
            print(f"{error.name} is not installed, so its row is left out.\n")
    return found


def random_game(engine: Engine, rng: Random, most_moves: int = 10**6) -> tuple[Any, int]:
    game, legal, play, pick = engine.new(), engine.legal, engine.play, rng.choice
    for played in range(most_moves):
        if not (moves := legal(game)):
            return game, played
        play(game, pick(moves))
    return game, most_moves


def moves_a_second(engine: Engine, seconds: float) -> float:
    rng, moves, began = Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        moves += random_game(engine, rng)[1]
    return moves / spent


def copies_a_second(engine: Engine, seconds: float) -> float:
    _, length = random_game(engine, Random(1))
    half_played, _ = random_game(engine, Random(1), length // 2)
    copy, copies, began = engine.copy, 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(COPIES_A_BATCH):
            copy(half_played)
        copies += COPIES_A_BATCH
    return copies / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="of processor time, for each measurement")
    parser.add_argument("--rounds", type=int, default=5, help="the median round is reported")
    args = parser.parse_args()
    measured: dict[Engine, list[tuple[float, float]]] = {engine: [] for engine in engines()}
    # The engines take turns, so that a busy spell of the machine slows them alike.
    for _ in range(args.rounds):
        for engine, rounds in measured.items():
            rounds.append((moves_a_second(engine, args.seconds), copies_a_second(engine, args.seconds)))
    print("| engine | moves a second | copies a second |\n|---|--:|--:|")
    for engine, rounds in measured.items():
        moves, copies = (round(median(rates), -3) for rates in zip(*rounds, strict=True))
        print(f"| {engine.name} | {moves:,.0f} | {copies:,.0f} |")


if __name__ == "__main__":
    main()
