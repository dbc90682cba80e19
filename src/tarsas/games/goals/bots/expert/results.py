"""A whole match as one throw of chance: who wins, with how many goal cards, and what was staked on it."""

from collections.abc import Iterator
from itertools import product
from math import comb

from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.bets import kelly_stake
from tarsas.games.goals.bots.expert.form import Form
from tarsas.games.goals.bots.mission import saves_for_mission
from tarsas.games.goals.rules.challenge import LEAST_BET
from tarsas.games.goals.rules.match import FULL_TIME, Bet
from tarsas.games.goals.rules.pitch import DARK, LIGHT
from tarsas.games.goals.rules.result import blow_whistle
from tarsas.games.goals.rules.state import State

# How far apart the fewest and the most goals of a winner are taken to be.
_SPREAD, _ROUGH_SPREAD = 3, 1


def results(state: State, form: Form, dark: float, rough: bool) -> Iterator[tuple[float, State]]:
    """The match at the final whistle, in the few ways that stand for all, given dark's chance."""
    ended, spent = state.copy(), round(weights.CARDS_SPENT * _time_left(state))
    if state.phase in ("lineup", "bet"):
        ended.playing.bets += tuple(_bets_to_come(state, dark))
    ended.queue = ()
    for seat, card in product(state.playing.seats, ("teamwork", "speed") * spent):
        if (held := getattr(ended.clubs[seat], card)) and not saves_for_mission(ended, seat, card):
            setattr(ended.clubs[seat], card, held - 1)
    for side, chance in ((DARK, dark), (LIGHT, 1 - dark)):
        if chance > 0:
            yield from ((chance * weight, end) for weight, end in wins(ended, form, side, rough))


def wins(state: State, form: Form, side: int, rough: bool = False) -> Iterator[tuple[float, State]]:
    """This side's win, with a few counts of goals whose mean is what a winner scores."""
    score, left = state.playing.score, _time_left(state)
    to_come, spread = left * form.goals, _ROUGH_SPREAD if rough else _SPREAD
    fewest = max(0, round(to_come - spread / 2), 1 + score[1 - side] - score[side]) if left else 0
    share = min(1.0, max(0.0, (to_come - fewest) / spread))
    for more in range(spread + 1):
        weight = comb(spread, more) * share**more * (1 - share) ** (spread - more)
        if weight:
            whistle = state.copy()
            whistle.playing.score[side] += fewest + more
            blow_whistle(whistle, whistle.playing, side)
            yield weight, whistle


def _time_left(state: State) -> float:
    return max(0.0, 1 - state.playing.step / FULL_TIME)


def _bets_to_come(state: State, dark: float) -> Iterator[Bet]:
    side, seats = DARK if dark >= 0.5 else LIGHT, state.playing.seats
    for seat in state.queue if state.phase == "bet" else range(len(state.clubs)):
        stake = kelly_stake(state.clubs[seat].cash, max(dark, 1 - dark))
        if seat != seats[1 - side] and stake >= LEAST_BET:
            yield Bet(seat, side, stake)
