"""Our bot against OpenSpiel's Python MCTS and ISMCTS bots, which get at least as much thinking time.

Both search with one random rollout a leaf. Their budget is a number of simulations, so it is set before
each decision, from what a simulation has been costing and from how far they lag behind our bot's time.
Time is processor time, so other work on the machine favours neither side.
"""

import argparse
import math
import time
from dataclasses import dataclass
from functools import partial
from itertools import product
from multiprocessing import get_context
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tarsas import Game
from tarsas.bots.arena import Outcome
from tarsas.bots.tally import Tally
from tarsas.core.moves import Amounts
from tarsas.envs.openspiel import Bot, SpielState
from tarsas.games import all_games

# No bot was tuned on this seed.
SEED = 530_417
# The fewest with which a clean sweep puts the whole 95% interval above 75%.
GAMES = 12
RIVALS = ("MCTS", "ISMCTS")
# The constant of OpenSpiel's own MCTS example.
UCT_C = 2
# Their first simulation only opens the root, so with fewer they have no move to choose.
FEWEST_SIMULATIONS = 2
# They aim a little above our mean, so that they do not end a game below it.
HEADROOM = 1.1


@dataclass
class Clock:
    seconds: float = 0
    decisions: int = 0
    simulations: int = 0

    @property
    def mean(self) -> float:
        return self.seconds / max(1, self.decisions)

    def __add__(self, other: "Clock") -> "Clock":
        return Clock(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))


class Rollout(mcts.RandomRolloutEvaluator):
    """OpenSpiel's random rollout, played on the engine itself, so that their time buys more of them."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._rng = Random(seed)

    def evaluate(self, state: SpielState) -> np.ndarray:
        task, game, rng = state.task, state.game.copy(), self._rng
        while not task.has_stopped(game):
            if game.actor == "chance":
                game.play(game.draw(rng))
            elif isinstance(legal := game.legal(), Amounts):
                game.play(rng.choice(list(task.actions.offered(legal).values())))
            else:
                game.play(rng.choice(legal))
        return np.array(task.returns(game))


class Searcher:
    """One of OpenSpiel's bots, kept to a mean time a decision."""

    def __init__(self, kind: str, game: pyspiel.Game, seed: int) -> None:
        self.kind, self.game, self.rng = kind, game, np.random.RandomState(seed)
        self.rollout, self.clock = Rollout(seed), Clock()
        self._a_simulation = math.inf

    def step(self, state: pyspiel.State, mean: float) -> int:
        owed = mean * (self.clock.decisions + 1) - self.clock.seconds
        simulations = max(FEWEST_SIMULATIONS, math.ceil(owed / self._a_simulation))
        began = time.process_time()
        action = self._bot(simulations).step(state)
        spent = time.process_time() - began
        # Near the end MCTS solves the position and stops early. The floor keeps the next budget sane.
        floor = 0 if math.isinf(self._a_simulation) else self._a_simulation / 2
        self._a_simulation = max(spent / simulations, floor, 1e-4)
        self.clock += Clock(spent, 1, simulations)
        return action

    def _bot(self, simulations: int) -> pyspiel.Bot:
        if self.kind == "MCTS":
            return mcts.MCTSBot(self.game, UCT_C, simulations, self.rollout, random_state=self.rng)
        bot = ismcts.ISMCTSBot(self.game, self.rollout, UCT_C, simulations, random_state=self.rng)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, self.rng.uniform))
        return bot


def out_of_reach(game: Game) -> tuple[int, ...]:
    """In Kocka Burger, the seat that leads by more than all the guests left would pay. It must win."""
    if game.setup.rules.game != "burger" or (view := game.view(None))["to_come"]:
        return ()
    left = sum(game.setup.edition.diner.prices[guest] for guest in view["guests"].values())
    first, second = (player["revenue"] for player in view["players"])
    return (int(second > first),) if abs(first - second) > left else ()


def play(args: argparse.Namespace, name: str, rival: str, number: int) -> tuple[Outcome, Clock, Clock]:
    """Entry 0 is our bot. It takes the seats in turn."""
    game = pyspiel.load_game(f"tarsas_{name}", {"edition": args.edition} if args.edition else {})
    rng, seat = Random(f"{args.seed}/{name}/{rival}/{number}"), number % 2
    ours, clock = Bot(args.level, rng.getrandbits(64)), Clock()
    theirs = Searcher(rival, game, rng.getrandbits(32))
    state = game.new_initial_state()
    while not state.is_terminal() and not out_of_reach(state.game):
        if state.is_chance_node():
            action = state.action_of(state.game.draw(rng))
        elif state.current_player() == seat:
            began = time.process_time()
            action = ours.step(state)
            clock += Clock(time.process_time() - began, 1)
        else:
            action = theirs.step(state, args.factor * clock.mean)
        state.apply_action(action)
    winners = tuple(int(winner != seat) for winner in state.game.state.winners or out_of_reach(state.game))
    return Outcome(winners, state.game.move_count), clock, theirs.clock


def main() -> None:
    games = {name: spec for name, spec in all_games().items() if spec.encoding()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--game", choices=games, action="append", help="default: all")
    parser.add_argument("--rival", choices=RIVALS, action="append", help="default: both")
    parser.add_argument("--games", type=int, default=GAMES, help="for each row")
    parser.add_argument("--factor", type=float, default=HEADROOM, help="their time, as a multiple of ours")
    parser.add_argument("--edition")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    print(f"| game | against | games | `{args.level}` wins | 95% interval ", end="")
    print("| our ms | their ms | their simulations |\n|---|---|--:|--:|--:|--:|--:|--:|")
    thought = 0.0
    with get_context("spawn").Pool(args.workers) as pool:
        for name, rival in product(args.game or games, args.rival or RIVALS):
            played = pool.imap(partial(play, args, name, rival), range(args.games))
            outcomes, *clocks = zip(*played, strict=True)
            ours, theirs = (sum(side, Clock()) for side in clocks)
            tally, thought = Tally(2, outcomes), thought + ours.seconds + theirs.seconds
            low, high = tally.interval(0)
            cells = [
                games[name].title,
                rival,
                tally.games,
                f"{tally.rate(0):.0%}",
                f"{low:.0%} to {high:.0%}",
            ]
            cells += [f"{1000 * ours.mean:.0f}", f"{1000 * theirs.mean:.0f}"]
            cells.append(f"{theirs.simulations / theirs.decisions:.1f}")
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
    print(f"\nBoth sides together thought for {thought:.0f} s. An unfinished game counts as not won.")


if __name__ == "__main__":
    main()
