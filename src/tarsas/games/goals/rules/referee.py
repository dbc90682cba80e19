"""The rolls and rerolls of a duel, and what follows once both totals stand."""

from collections.abc import Sequence

from tarsas.core.rules import Phase
from tarsas.games.goals.rules import duel
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.open_play import end_step
from tarsas.games.goals.rules.penalties import end_kick
from tarsas.games.goals.rules.state import State


def rolls(state: State) -> Sequence[str]:
    return duel.ROLLS


def roll(state: State, move: str) -> None:
    # Half of all moves come here, so it does without the property's call.
    match = state.match
    if match and duel.roll(state, match, move):
        judge_duel(state, match)


def second_thoughts(state: State) -> Sequence[str]:
    return ("reroll", "keep")


def reroll_or_keep(state: State, move: str) -> None:
    match = state.playing
    if duel.reroll_or_keep(state, match, move):
        judge_duel(state, match)


def judge_duel(state: State, match: Match) -> None:
    if match.duel == "penalty":
        end_kick(state, match)
    else:
        end_step(state, match)


ROLL = Phase(rolls, roll)
REROLL = Phase(second_thoughts, reroll_or_keep)
