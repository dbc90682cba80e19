"""What each of the ladder's opponents cannot resist. None passes up a guest whom it would have served."""

from collections.abc import Callable, Iterable
from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, word_of
from tarsas.games.burger.bots import easy
from tarsas.games.burger.bots.gains import Gains
from tarsas.games.burger.bots.weights import WEIGHTS
from tarsas.games.burger.rules.board import START
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.meeting import rivals_met
from tarsas.games.burger.rules.state import State
from tarsas.spec.bots import Habit, Strategy

# A hoarder's hands are full at so many cards.
ARMFUL = 8

# The moves that tempt a player, the most tempting first. It is also given the move that they would have made.
Temptation = Callable[[State, str], Iterable[str]]


def _giving_in_to(temptation: Temptation) -> Habit:
    def habit(game: Game[State], rng: Random, usual: Strategy) -> str:
        state, move = game.state, usual(game, rng)
        if state.phase != "move" or word_of(move) in state.diner.board.tills:
            return move
        return next((it for it in temptation(state, move) if it in game.legal()), move)

    return habit


def _fetches(state: State, move: str) -> bool:
    return word_of(move) in state.diner.board.ingredients


def _rivals_in_the_open(state: State) -> list[int]:
    plain = state.diner.board.plain
    return [seat for seat, field in enumerate(state.at) if seat != state.turn and field in plain]


def gentle(game: Game[State], rng: Random, usual: Strategy) -> str:
    state = game.state
    if state.phase == "meet":
        return SKIP
    move = usual(game, rng)
    hunts = state.phase == "move" and word_of(move) in [state.at[seat] for seat in _rivals_in_the_open(state)]
    return easy.choose(game, rng, robs=False) if hunts else move


@_giving_in_to
def ringing(state: State, move: str) -> Iterable[str]:
    """No till may stand empty."""
    if _fetches(state, move):
        return ()
    return [call for call, queue in zip(state.diner.calls, state.queues, strict=True) if not queue.at_counter]


@_giving_in_to
def hoarding(state: State, move: str) -> Iterable[str]:
    hand, ingredients = state.hands[state.turn], state.diner.board.ingredients
    if _fetches(state, move) or sum(hand.values()) >= ARMFUL:
        return ()
    return [f"move {field}" for field in sorted(ingredients, key=lambda it: hand.get(ingredients[it], 0))]


@_giving_in_to
def trading(state: State, move: str) -> Iterable[str]:
    return [f"move {START}"] if Gains(state, WEIGHTS).trading()[0] > 0 else ()


@_giving_in_to
def _hunting(state: State, move: str) -> Iterable[str]:
    return [f"move {state.at[seat]}" for seat in _rivals_in_the_open(state) if state.hands[seat]]


def thieving(game: Game[State], rng: Random, usual: Strategy) -> str:
    move = _hunting(game, rng, usual)
    steals = [it for it in game.legal() if it.startswith("steal")]
    if not steals or move in steals:
        return move
    worths = Gains(game.state, WEIGHTS).cards
    return max(steals, key=lambda steal: worths[word_of(steal)])


def bouncing(game: Game[State], rng: Random, usual: Strategy) -> str:
    """It steals only the card that completes an order."""
    state, move = game.state, usual(game, rng)
    if state.phase != "meet":
        return move
    hand, orders = state.hands[state.turn], state.diner.orders
    lacks = [minus(orders[queue.at_counter], hand) for queue in state.queues if queue.at_counter]
    return move if {word_of(move): 1} in lacks else f"stop {rivals_met(state)[0]}"


@_giving_in_to
def aiming_high(state: State, move: str) -> Iterable[str]:
    """Rather than any other card, one for the longest order at the counter."""
    orders = [state.diner.orders[queue.at_counter] for queue in state.queues if queue.at_counter]
    longest = max(orders, key=lambda order: sum(order.values()), default={})
    missing, ingredients = minus(longest, state.hands[state.turn]), state.diner.board.ingredients
    if not _fetches(state, move) or ingredients[word_of(move)] in missing:
        return ()
    return [f"move {field}" for field, kind in ingredients.items() if kind in missing]
