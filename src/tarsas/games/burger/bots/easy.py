"""A beginner: one guest at a time, the shortest order first, and no thought for what the rivals want."""

from collections.abc import Sequence
from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, word_of
from tarsas.games.burger.bots.distances import distances
from tarsas.games.burger.rules.diner import Cards
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.state import State


def choose(game: Game[State], rng: Random, robs: bool = True) -> str:
    state, legal = game.state, game.legal()
    queue, order = _easiest_order(state)
    hand = state.hands[state.turn]
    missing = minus(order, hand)
    if state.phase == "move":
        return _move(state, legal, queue, missing, rng, robs)
    if state.phase == "meet":
        steals = [move for move in legal if robs and move.startswith("steal")]
        return rng.choice([move for move in steals if word_of(move) in missing] or steals or [SKIP])
    spare = sorted(kind for kind, count in minus(hand, order).items() for _ in range(min(count, 2)))
    return f"trade {spare[0]} {spare[1]} {min(missing)}" if missing and len(spare) > 1 else SKIP


def _easiest_order(state: State) -> tuple[int, Cards]:
    """Of the guests who are first in their queues, the one who lacks the fewest cards."""
    hand = state.hands[state.turn]
    firsts = {
        number: state.diner.orders[queue.at_counter or queue.waiting[0]]
        for number, queue in enumerate(state.queues)
        if queue.at_counter or queue.waiting
    }

    def effort(number: int) -> tuple[int, bool]:
        return sum(minus(firsts[number], hand).values()), state.queues[number].at_counter is None

    easiest = min(firsts, key=effort)
    return easiest, firsts[easiest]


def _move(state: State, legal: Sequence[str], queue: int, missing: Cards, rng: Random, robs: bool) -> str:
    diner, board = state.diner, state.diner.board
    walks = {word_of(move): move for move in legal if move not in diner.queue_called}
    if serving := [move for field, move in walks.items() if field in board.tills]:
        return rng.choice(serving)
    sources = [field for field, kind in board.ingredients.items() if kind in missing]
    if fetching := [walks[field] for field in sources if field in walks]:
        return rng.choice(fetching)
    if robbing := [
        walks[field]
        for field, hand in zip(state.at, state.hands, strict=True)
        if robs and field in walks and field in board.plain and not missing.keys().isdisjoint(hand)
    ]:
        return rng.choice(robbing)
    at_counter = state.queues[queue].at_counter is not None
    if not at_counter and diner.calls[queue] in legal:
        return diner.calls[queue]
    if not walks:
        return rng.choice([call for call in legal if call != diner.calls[queue]] or legal)
    # A guest can only be called from a plain field.
    fields = [field for field in walks if at_counter or field in board.plain] or list(walks)
    routes = [distances(diner).turns_to(goal) for goal in sources or [board.tills[queue]]]
    return walks[min(fields, key=lambda field: min(route[field] for route in routes))]
