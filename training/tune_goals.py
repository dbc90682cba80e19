"""Fits the network of Goals'n'money's `expert` to self-play, and writes bots/expert/network.json.

A game here follows the expert's own tree of each turn: a match is one throw, and auctions are sealed.
The network learns the positions between rounds by TD(λ), with each draw's luck taken out of the target.
Random gifts and random fields show it what its own play would not, such as what a debt costs.
"""

import argparse
import time
from collections import defaultdict, deque
from importlib import resources
from pathlib import Path
from random import Random

import numpy as np

import tarsas
from tarsas.games.goals.bots.expert.draft import Draft
from tarsas.games.goals.bots.expert.evaluation import Evaluation, tuned_network
from tarsas.games.goals.bots.expert.features import FEATURES, features
from tarsas.games.goals.bots.expert.tree import ROUGH_BREADTH, Tree
from tarsas.games.goals.bots.weights import going_rate
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.money import THOUSAND, down_to_thousand
from tarsas.games.goals.rules.rounds import begin_turn
from tarsas.games.goals.rules.state import State, without
from tarsas.games.goals.rules.top_order import topmost
from tarsas.search.expectimax import Leaf, MaxNode, Subtree, solve
from tarsas.search.network import Floats, Network
from training import EDITIONS
from training.fitting import Fitter, new_network, to_json

NETWORK = Path(str(resources.files("tarsas.games.goals.bots.expert"))) / "network.json"
HIDDEN = 32
# Where learning begins.
FIRST_GUESS = {
    "fields gone": 1.0, "near the cup": 0.5, "fields in goal cards": 0.4, "hope": 0.4,
    "hope near the check": 0.6, "levels": 0.4, "cards": 0.1, "stars": 0.5, "stars over the game": 0.6,
    "cash": 0.2, "notes": -0.1, "income to come": 0.15,
}  # fmt: skip
# What money and cards are worth at the least, so that the expert never pays for nothing.
LEAST = {"cash": 0.04, "notes": 0.02, "spare cards": 0.005, "levels": 0.02, "stars": 0.02, "fields gone": 0.1}
SEATS = (2, 2, 2, 3, 4, 4, 4, 4, 4, 6)
MOST_ROUNDS = 36
LAMBDA = 0.75
GIFTS_A_ROUND = 0.25
RANDOM_FIELDS = 0.04
# The least and the most of the first move's worth that a club offers for it.
OFFERS = (0.4, 0.9)
GAMES_A_LESSON = 10
STEPS_A_LESSON = 60
BATCH = 192
GAMES_REMEMBERED = 240


def opening(rng: Random) -> State:
    options = {
        "target": 9 if rng.random() < 0.15 else 11,
        "exchange": "slow" if rng.random() < 0.1 else "standard",
    }
    game = tarsas.new_game("goals", list("ABCDEF"[: rng.choice(SEATS)]), rng.choice(EDITIONS), options)
    while game.state.phase != "entry":
        game.play(rng.choice(game.legal()))
    state: State = game.state
    return state


def give_at_random(state: State, rng: Random) -> None:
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


def follow(node: Subtree[State], rng: Random) -> Leaf[State]:
    while not isinstance(node, Leaf):
        if isinstance(node, MaxNode):
            node = node.moves[node.best()]
        else:
            weights, outcomes = zip(*node.outcomes, strict=True)
            (node,) = rng.choices(outcomes, weights)
    return node


def sell_first_move(state: State, draft: Draft, evaluate: Evaluation, rng: Random) -> None:
    """Each club offers part of what starting is worth to it. The highest pays a little over the next."""
    seats, rate = state.clockwise(0), going_rate(state.edition)
    started = np.array([draft.played(draft.before, state.clockwise(seat), (), {}) for seat in seats])
    gains = (started.diagonal() - started.mean(axis=0)) * len(seats) / (len(seats) - 1)
    richer = [state.copy() for _ in seats]
    for seat in seats:
        richer[seat].clubs[seat].cash += rate
    now, *later = evaluate([state, *richer])
    offers = {}
    for seat, club in enumerate(state.clubs):
        worth = rate * gains[seat] / max(1e-12, later[seat][seat] - now[seat])
        if (offer := down_to_thousand(int(min(worth, club.cash) * rng.uniform(*OFFERS)))) > ENTRY_FEE:
            offers[seat] = offer - ENTRY_FEE
            club.cash -= ENTRY_FEE
    starter, *outbid = sorted(offers, key=lambda seat: -offers[seat]) or [topmost(state, seats)]
    if outbid:
        state.clubs[starter].cash -= min(offers[starter], offers[outbid[0]] + THOUSAND)
    begin_turn(state, starter)


def self_play(network: Network, rng: Random) -> tuple[Floats, Floats]:
    """The features at the start of each round, and the chances to learn for them."""
    state = opening(rng)
    evaluate = Evaluation(network, [[club.mission for club in state.clubs]])
    tree, starts, ends, lucks = Tree(state, rng, ROUGH_BREADTH, rough=True), [], [], []
    while not state.winners and state.round <= MOST_ROUNDS:
        if rng.random() < GIFTS_A_ROUND:
            give_at_random(state, rng)
        starts.append(state.copy())
        draft, luck = Draft(starts[-1], evaluate, lambda: tree), np.zeros(len(state.clubs))
        sell_first_move(state, draft, evaluate, rng)
        while state.phase not in ("entry", "over"):
            solve(turn := tree.fields(state), evaluate)
            chances = draft.after_each(state, turn)
            best = turn.moves[max(chances, key=chances.__getitem__)]
            leaf = follow(rng.choice([*turn.moves.values()]) if rng.random() < RANDOM_FIELDS else best, rng)
            luck += np.subtract(leaf.values, best.values)
            state = leaf.position
        ends.append(leaf.values)
        lucks.append(luck)
    surprises, carried = np.array(ends) - lucks - evaluate(starts), 0.0
    targets = np.array(evaluate(starts))
    for round_ in reversed(range(len(starts))):
        carried = surprises[round_] + LAMBDA * carried
        targets[round_] += carried
    return features(starts, evaluate.missions), targets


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
            numbers, targets = self_play(network, rng)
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
