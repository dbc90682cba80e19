"""Kick-offs, passes and shots, through two halves and golden goal (rules 19, 20, 23 and 24)."""

from collections.abc import Sequence

from tarsas.core.moves import word_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.duel import begin_duel
from tarsas.games.goals.rules.events import KickedOff, Passed, PeriodBegan, Scored, Shot
from tarsas.games.goals.rules.match import FULL_TIME, HALF, Match, Period
from tarsas.games.goals.rules.penalties import await_penalty
from tarsas.games.goals.rules.pitch import DARK, GOALS, LIGHT, SHOOT
from tarsas.games.goals.rules.result import blow_whistle
from tarsas.games.goals.rules.state import State


def await_kickoff(state: State, match: Match, side: int) -> None:
    match.holder = side
    state.phase, state.actor = "kickoff", match.seats[side]


def kickoffs(state: State) -> Sequence[str]:
    return state.edition.pitch.kickoffs


def kick_off(state: State, move: str) -> None:
    """The ball is put on a centre spot, which is not a step (rule 19)."""
    match = state.playing
    match.ball, match.duel = word_of(move), None
    state.phase = "step"
    if state.tell:
        state.tell(KickedOff(match.seats[match.holder], match.ball))


def steps(state: State) -> Sequence[str]:
    match = state.match
    assert match and match.ball
    club = state.clubs[match.seats[match.holder]]
    return state.edition.pitch.steps[match.holder, match.ball, club.teamwork > 0, club.speed > 0]


def step(state: State, move: str) -> None:
    """A pass is a duel on its target spot; a shot is one between the shooter and the keeper (rule 21)."""
    match = state.playing
    side, origin = match.holder, match.ball
    assert origin is not None
    ours, theirs = match.players[side], match.players[1 - side]
    match.step += 1
    match.origin = origin
    if move == SHOOT:
        goal = match.ball = GOALS[1 - side]
        if state.tell:
            state.tell(Shot(match.seats[side]))
        begin_duel(state, match, "shot", ours[origin], theirs[goal])
        return
    target = match.ball = move.removeprefix("pass ")
    line = state.edition.pitch.passes[origin][target]
    if line == "dotted":
        state.clubs[match.seats[side]].teamwork -= 1
    elif line == "double":
        state.clubs[match.seats[side]].speed -= 1
    if state.tell:
        state.tell(Passed(match.seats[side], target, line))
    begin_duel(state, match, "pass", ours[target], theirs[target])


def end_step(state: State, match: Match) -> None:
    """The duel's winner has the ball, and after a goal the side that let it in."""
    side, won = match.striker, match.striker_wins()
    goal = won and match.duel == "shot"
    if goal or not won:
        match.holder = 1 - side
    if goal and match.period == "golden-goal":
        if state.tell:
            state.tell(Scored(match.seats[side], None))
        blow_whistle(state, match, side)
        return
    if goal:
        match.score[side] += 1
        if state.tell:
            state.tell(Scored(match.seats[side], (match.score[DARK], match.score[LIGHT])))

    if match.step == HALF:
        _begin_period(state, match, "second-half")
        await_kickoff(state, match, LIGHT)
    elif match.step >= FULL_TIME and _time_is_up(state, match):
        return
    elif goal:
        await_kickoff(state, match, match.holder)
    else:
        state.phase, state.actor = "step", match.seats[match.holder]


def _time_is_up(state: State, match: Match) -> bool:
    """A draw goes to golden goal, and with no golden goal to penalties (rules 24 and 25)."""
    if match.score[DARK] != match.score[LIGHT]:
        blow_whistle(state, match, DARK if match.score[DARK] > match.score[LIGHT] else LIGHT)
        return True
    if match.step == FULL_TIME + state.edition.pitch.golden_goal_steps:
        _begin_period(state, match, "penalties")
        await_penalty(state, match)
        return True
    if match.step == FULL_TIME:
        _begin_period(state, match, "golden-goal")
    return False


def _begin_period(state: State, match: Match, period: Period) -> None:
    match.period = period
    if state.tell:
        state.tell(PeriodBegan(period))


KICKOFF = Phase(kickoffs, kick_off)
STEP = Phase(steps, step)
