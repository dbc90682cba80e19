"""What each of the ladder's opponents cannot resist."""

from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.bets import dark_odds
from tarsas.games.goals.bots.bids import bid_up_to
from tarsas.games.goals.bots.challenges import rounds_overdue
from tarsas.games.goals.bots.easy import appeal
from tarsas.games.goals.bots.fields import arrived, offers
from tarsas.games.goals.rules.kinds import MATCH_FIELDS, Verb, allowing, verb_of
from tarsas.games.goals.rules.money import down_to_thousand
from tarsas.games.goals.rules.pitch import DARK, LIGHT, SIDES
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.turn import free_fields
from tarsas.spec.bots import Habit, Strategy

# How often a favourite field wins out over the one that the level would take.
FONDNESS = 0.7
# The share of its cash that the gambler stakes.
STAKE = 1 / 3


def _liked(state: State, verb: Verb) -> list[str]:
    return [move for move in offers(state) if verb_of(move) == verb and appeal(state, move) > 0]


def fond_of(verb: Verb) -> Habit:
    """It heads for the fields where it can do this, and does it there, until the game begins to drag."""

    def habit(game: Game[State], rng: Random, usual: Strategy) -> str:
        state = game.state
        if state.phase in allowing(verb) and (liked := _liked(state, verb)):
            move = usual(game, rng)
            return move if verb_of(move) == verb else max(liked, key=lambda it: appeal(state, it))
        # Once it has borrowed, it goes where the loan was for.
        if state.phase == "borrow-or-go" and not rounds_overdue(state) and rng.random() < FONDNESS:
            for move in free_fields(state):
                kind = state.edition.column(state.round)[number_of(move) - 1]
                if kind in allowing(verb) and _liked(arrived(state, state.seat, kind), verb):
                    return move
        return usual(game, rng)

    return habit


def eager(game: Game[State], rng: Random, usual: Strategy) -> str:
    """It would rather play a match than get ready for one."""
    state = game.state
    if challenges := [move for move in game.legal()[: len(state.clubs)] if verb_of(move) == "challenge"]:
        return max(challenges, key=lambda move: appeal(state, move))
    if state.phase == "answer":
        return "accept"
    if state.phase == "borrow-or-go" and rng.random() < FONDNESS:
        column = state.edition.column(state.round)
        for move in free_fields(state):
            if column[number_of(move) - 1] in MATCH_FIELDS:
                return move
    return usual(game, rng)


def gambling(game: Game[State], rng: Random, usual: Strategy) -> str:
    """It backs the favourite of every match, whatever the terms."""
    state = game.state
    if state.phase != "bet":
        return usual(game, rng)
    stake = down_to_thousand(int(state.clubs[state.seat].cash * STAKE))
    move = f"bet {SIDES[DARK if dark_odds(state) >= 0.5 else LIGHT]} {stake}"
    return move if move in game.legal() else SKIP


def early(game: Game[State], rng: Random, usual: Strategy) -> str:
    """It pays for the first move whenever it has cash to spare."""
    state, rate = game.state, weights.going_rate(game.state.edition)
    move = usual(game, rng)
    if (
        move != SKIP
        or state.phase not in ("entry", "first-move-bid")
        or state.clubs[state.seat].cash < 3 * rate
    ):
        return move
    return "enter" if state.phase == "entry" else bid_up_to(game, rate / 2)
