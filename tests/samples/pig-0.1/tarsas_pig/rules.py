"""Roll for as long as you dare. A 1 loses the pot, and holding banks it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tarsas.core import editions
from tarsas.core.errors import BadInput, Malformed, Refusal
from tarsas.core.events import Event, Won
from tarsas.core.models import Count, Model
from tarsas.core.moves import number_of
from tarsas.core.rules import CHANCE, OVER, Actor, Phase, Rules, Tell, View

ROLLS = tuple(f"roll {pips}" for pips in range(1, 7))
CHOICES = ("again", "hold")


class Edition(editions.Edition):
    target: Count


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    pips: int


@dataclass(frozen=True)
class Banked(Event):
    seat: int
    points: int


@dataclass
class State:
    target: int
    banked: tuple[int, ...]
    pot: int = 0
    turn: int = 0
    # The platform reads these four.
    phase: str = "roll"
    actor: Actor = CHANCE
    winners: tuple[int, ...] = ()
    tell: Tell | None = None

    def copy(self) -> Self:
        return replace(self, tell=None)


def start(edition: Edition, names: tuple[str, ...], options: Model, position: object) -> State:
    if position is not None:
        raise BadInput("Pig has no positions.")
    return State(edition.target, (0,) * len(names))


def roll(state: State, move: str) -> None:
    pips = number_of(move)
    if state.tell:
        state.tell(Rolled(state.turn, pips))
    if pips == 1:
        next_turn(state)
    else:
        state.pot, state.phase, state.actor = state.pot + pips, "choose", state.turn


def choose(state: State, move: str) -> None:
    if move == "again":
        state.phase, state.actor = "roll", CHANCE
        return
    if state.tell:
        state.tell(Banked(state.turn, state.pot))
    state.banked = tuple(had + state.pot * (seat == state.turn) for seat, had in enumerate(state.banked))
    if state.banked[state.turn] < state.target:
        next_turn(state)
        return
    state.pot, state.phase, state.actor, state.winners = 0, "over", None, (state.turn,)
    if state.tell:
        state.tell(Won(state.winners))


def next_turn(state: State) -> None:
    state.pot, state.turn = 0, (state.turn + 1) % len(state.banked)
    state.phase, state.actor = "roll", CHANCE


def legal(state: State) -> tuple[str, ...]:
    return ROLLS if state.actor == CHANCE else CHOICES


def view(state: State, seats: Collection[int]) -> View:
    return {"target": state.target, "banked": [*state.banked], "pot": state.pot, "winners": [*state.winners]}


def why_not(state: State, move: str) -> Refusal:
    return Refusal() if move in ROLLS + CHOICES else Malformed(move)


def no_choice(state: State) -> None:
    """No move of Pig is ever forced, so there is no reason to tell."""


def scores(state: State) -> list[tuple[int]]:
    return [(points,) for points in state.banked]


# Worker processes get the rules by pickle, so these are named functions and no lambdas.
RULES = Rules(
    game="pig",
    revision=1,
    players=range(2, 7),
    edition=Edition,
    options=Model,
    start=start,
    phases={"roll": Phase(legal, roll), "choose": Phase(legal, choose), "over": OVER},
    view=view,
    why_not=why_not,
    no_choice=no_choice,
    scores=scores,
)
