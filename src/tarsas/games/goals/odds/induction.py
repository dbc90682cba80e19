"""Open play solved by backward induction, from the last step of golden goal back to the present one.

A *layer* holds the chance that the side with the ball wins the match, at the start of one step. Its axes are
that side, the ball, the cards held, dark's lead, and the fixture, since several can be solved at once.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from tarsas.games.goals.odds.duels import duel_odds
from tarsas.games.goals.odds.fixture import Fixture
from tarsas.games.goals.odds.penalties import shootout_odds
from tarsas.games.goals.odds.stocks import Stocks
from tarsas.games.goals.rules.match import FULL_TIME, HALF, DuelKind
from tarsas.games.goals.rules.pitch import DARK, GOALS, LIGHT, SPOTS, Pitch
from tarsas.search.network import Floats

_SIDES = (DARK, LIGHT)
# The ball is on one of the spots, or else in the goal of the side that has it.
_IN_GOAL = SPOTS
_LINES = ("solid", "dotted", "double")
# A side's options are numbered: each kind of line to each spot, then the shots.
_FIRST_SHOT = len(_LINES) * SPOTS


def widest_lead(step: int) -> int:
    """A side scores every other step at most, so a wider lead is yet to come, or has settled the match."""
    return max(0, min(step, FULL_TIME - step) + 1) // 2


def ball_place(pitch: Pitch, ball: str) -> int:
    return _IN_GOAL if ball in GOALS else pitch.spots.index(ball)


def last_step(pitch: Pitch) -> int:
    return FULL_TIME + pitch.golden_goal_steps


def layers(pitch: Pitch, fixtures: Sequence[Fixture], stocks: Sequence[Stocks]) -> Iterator[Floats]:
    """One for each of the stocks, the last first."""
    play = _Play(pitch, fixtures)
    later = _wherever_the_ball_is(np.array([[[shootout_odds(pitch, each) for each in fixtures]]]))
    for held in reversed(stocks):
        step = last_step(pitch) - held.steps_left
        if step + 1 == HALF:
            later = _wherever_the_ball_is(1 - later[LIGHT, play.centre].max(axis=0))
        later = play.step(later, held, widest_lead(step))
        yield later


def _wherever_the_ball_is(dark: Floats) -> Floats:
    return np.repeat(np.array([dark, 1 - dark])[:, None], SPOTS + 1, axis=1)


def _with_leads(layer: Floats, widest: int) -> Floats:
    """The layer, cut or filled out to these leads. Beyond its own, the leader has won."""
    more = widest - layer.shape[-2] // 2
    if more <= 0:
        return layer[..., -more : layer.shape[-2] + more, :]
    wide = np.zeros((*layer.shape[:-2], 2 * widest + 1, layer.shape[-1]))
    wide[..., more:-more, :] = layer
    wide[DARK, ..., -more:, :] = wide[LIGHT, ..., :more, :] = 1
    return wide


def _duel(odds: Floats, won: Floats, lost: Floats) -> Floats:
    """Where the striker is better off for losing, both sides reroll to lose."""
    gain = won - lost
    chances: Floats = lost + gain * np.where(gain >= 0, odds[0], odds[1])
    return chances


class _Play:
    def __init__(self, pitch: Pitch, fixtures: Sequence[Fixture]) -> None:
        self.centre = [ball_place(pitch, spot) for spot in pitch.centre]
        self._options = [_options(pitch, side) for side in _SIDES]
        self._passes = _odds("pass", fixtures, [pitch.spots, pitch.spots])
        self._shots = _odds("shot", fixtures, [formation.shoots_from for formation in pitch.formations])

    def step(self, later: Floats, held: Stocks, widest: int) -> Floats:
        """The layer before this one."""
        kickoffs = _with_leads(later[:, self.centre].max(axis=1, keepdims=True), widest + 1)
        scored = 1 - np.array([kickoffs[LIGHT, ..., 2:, :], kickoffs[DARK, ..., :-2, :]])
        later = _with_leads(later, widest)
        lost = 1 - later[::-1]
        shots = _duel(self._shots, scored, lost[:, _IN_GOAL:])
        # The extra place on the axis of cards is for a line that takes a card which the side has not got.
        passes = np.full((len(_SIDES), SPOTS, later.shape[2] + 1, *later.shape[3:]), -1.0)
        passes[:, :, :-1] = _duel(self._passes, later[:, :SPOTS], lost[:, :SPOTS])
        layer = np.empty((*later.shape[:2], len(held.packed), *later.shape[3:]))
        for side in _SIDES:
            spent = held.onward[[0, 1 + 2 * side, 2 + 2 * side]]
            options = [passes[side].take(after, axis=1) for after in spent]
            options.append(shots[side].take(spent[0], axis=1))
            np.concatenate(options)[self._options[side]].max(axis=0, out=layer[side])
        return layer


def _odds(kind: DuelKind, fixtures: Sequence[Fixture], spots: Sequence[Sequence[str]]) -> Floats:
    """Of a duel on each side's spots, played to win and played to lose. Its other axes are a layer's."""
    odds = [
        duel_odds(
            kind, teams[side][spot], teams[1 - side][spot if kind == "pass" else GOALS[1 - side]], to_win
        )
        for to_win in (True, False)
        for side in _SIDES
        for spot in spots[side]
        for teams, _ in fixtures
    ]
    return np.array(odds).reshape(2, len(_SIDES), -1, 1, 1, len(fixtures))


def _options(pitch: Pitch, side: int) -> list[list[int]]:
    """A column for each place of the ball, with its options. A short one is filled out with repeats."""
    shoots_from, columns = pitch.formations[side].shoots_from, []
    for ball in (*pitch.spots, GOALS[side]):
        column = [
            _LINES.index(line) * SPOTS + pitch.spots.index(to) for to, line in pitch.passes[ball].items()
        ]
        columns.append([*column, _FIRST_SHOT + shoots_from.index(ball)] if ball in shoots_from else column)
    return [[column[row % len(column)] for column in columns] for row in range(max(map(len, columns)))]
