"""Quick games of Goals'n'money for the network to learn from: `expert` against rivals, most of them `medium`.

A searching seat follows the expert's own tree of its turn, and a match is one throw for every seat.
Random gifts and random fields show the network what its own play would not, such as what a debt costs.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

import tarsas
from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.games.goals.bots import medium
from tarsas.games.goals.bots.bids import bid_up_to
from tarsas.games.goals.bots.expert.draft import Draft
from tarsas.games.goals.bots.expert.evaluation import Evaluation
from tarsas.games.goals.bots.expert.tree import CHOOSING_A_FIELD, ON_THE_PITCH, ROUGH_BREADTH, Tree
from tarsas.games.goals.bots.fields import offers
from tarsas.games.goals.bots.weights import going_rate
from tarsas.games.goals.rules import RULES, after
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.state import State, without
from tarsas.search.expectimax import Leaf, MaxNode, Subtree, solve
from tarsas.search.network import Floats, Network
from training import EDITIONS

SEATS = (2, 2, 2, 3, 4, 4, 4, 4, 4, 6)
MOST_ROUNDS = 40
# The coach rates tables with no expert.
GAMES_WITH_NO_EXPERT = 0.15
# Rivals that search keep the network from relying on `medium`'s slips.
RIVALS_THAT_SEARCH = 0.15
GIFTS_A_ROUND = 0.25
RANDOM_FIELDS = 0.04
# The least and the most of the first move's worth that a searching seat bids for it.
OFFERS = (0.6, 1.0)


class Round(NamedTuple):
    start: State
    end: State
    # What draws and random fields added to each seat's chance.
    luck: Floats


class QuickGame:
    def __init__(self, network: Network, rng: Random) -> None:
        game = _opening(rng)
        self._rng, self._setup = rng, game.setup
        self._state = state = game.state
        seats = range(len(state.clubs))
        expert = None if rng.random() < GAMES_WITH_NO_EXPERT else rng.choice(seats)
        self._searching = [seat for seat in seats if seat == expert or rng.random() < RIVALS_THAT_SEARCH]
        self._tree = Tree(state, rng, ROUGH_BREADTH, rough=True)
        self.evaluate = Evaluation(network, [[club.mission for club in state.clubs]], expert)

    def play(self) -> list[Round]:
        rounds = []
        while not self._state.winners and self._state.round <= MOST_ROUNDS:
            rounds.append(self._round())
        return rounds

    def _round(self) -> Round:
        if self._rng.random() < GIFTS_A_ROUND:
            self._state = _with_a_gift(self._state, self._rng)
        start, luck = self._state, np.zeros(len(self._state.clubs))
        draft = Draft(start, self.evaluate, lambda: self._tree)
        limits = self._limits(draft) if self._searching else {}
        while self._state.phase in ("entry", "first-move-bid"):
            self._state = after(self._state, self._move(limits.get(self._state.seat)))
        while (state := self._state).phase not in ("entry", "over"):
            if state.actor in self._searching and state.phase in CHOOSING_A_FIELD:
                luck += self._searched_turn(draft)
            elif state.actor in (*self._searching, "chance") or state.phase in (*ON_THE_PITCH, "star-bid"):
                solve(rest := self._tree.rest(state.copy()), self.evaluate)
                luck += np.subtract(self._follow(rest).values, rest.values)
            else:
                self._state = after(state, self._move())
        return Round(start, self._state, luck)

    def _limits(self, draft: Draft) -> dict[int, float]:
        """What each searching seat will pay to start the round."""
        state = self._state
        seats, rate = state.clockwise(0), going_rate(state.edition)
        started = np.array([draft.played(draft.before, state.clockwise(seat), (), {}) for seat in seats])
        gains = (started.diagonal() - started.mean(axis=0)) * len(seats) / (len(seats) - 1)
        richer = {seat: state.copy() for seat in self._searching}
        for seat, there in richer.items():
            there.clubs[seat].cash += rate
        now, *later = self.evaluate([state, *richer.values()])
        return {
            seat: rate * gains[seat] / max(1e-12, chances[seat] - now[seat]) * self._rng.uniform(*OFFERS)
            for seat, chances in zip(richer, later, strict=True)
        }

    def _move(self, limit: float | None = None) -> str:
        """`medium`'s, unless the seat has a limit of its own for the first move."""
        if len(moves := offers(self._state)) == 1:
            return moves[0]
        game = Game(replace(self._setup, rules=replace(RULES, start=lambda *_: self._state)))
        if limit is None:
            return medium.choose(game, self._rng)
        if self._state.phase == "entry":
            return "enter" if limit > 2 * ENTRY_FEE else SKIP
        return bid_up_to(game, limit)

    def _searched_turn(self, draft: Draft) -> Floats:
        """Plays it, and gives its luck."""
        solve(turn := self._tree.fields(self._state), self.evaluate)
        chances = draft.after_each(self._state, turn)
        best = turn.moves[max(chances, key=chances.__getitem__)]
        taken = self._rng.choice([*turn.moves.values()]) if self._rng.random() < RANDOM_FIELDS else best
        return np.subtract(self._follow(taken).values, best.values)

    def _follow(self, node: Subtree[State]) -> Leaf[State]:
        while not isinstance(node, Leaf):
            if isinstance(node, MaxNode):
                node = node.moves[node.best()]
            else:
                weights, outcomes = zip(*node.outcomes, strict=True)
                (node,) = self._rng.choices(outcomes, weights)
        self._state = node.position
        return node


def _opening(rng: Random) -> Game[State]:
    options = {
        "target": 9 if rng.random() < 0.15 else 11,
        "exchange": "slow" if rng.random() < 0.1 else "standard",
    }
    game = tarsas.new_game("goals", list("ABCDEF"[: rng.choice(SEATS)]), rng.choice(EDITIONS), options)
    while game.state.phase != "entry":
        game.play(rng.choice(game.legal()))
    return game


def _with_a_gift(state: State, rng: Random) -> State:
    state = state.copy()
    club, top = rng.choice(state.clubs), state.edition.team.top_level
    match rng.randrange(7):
        case 0:
            club.cash = max(0, club.cash + rng.randint(-25, 25) * 1000)
        case 1:
            club.notes = max(0, club.notes + rng.randint(-4, 4) * 10_000)
        case 2:
            club.attack, club.defence = (
                max(0, min(top, n + rng.randint(-1, 2))) for n in (club.attack, club.defence)
            )
        case 3:
            club.teamwork, club.speed = rng.randrange(7), rng.randrange(7)
        case 4:
            club.goal_cards = rng.randrange(6)
        case 5 if state.star_deck:
            club.stars += (star := rng.choice(state.star_deck),)
            state.star_deck = without(state.star_deck, star)
        case 6:
            club.stadium = rng.randint(0, state.edition.fields.stadium.top_level)
    return state
