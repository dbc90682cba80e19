"""The shoot-out (rules 25 and 26)."""

from collections.abc import Sequence

from tarsas.core.moves import word_of
from tarsas.core.rules import Phase
from tarsas.games.goals.rules.duel import begin_duel
from tarsas.games.goals.rules.events import PenaltyTaken
from tarsas.games.goals.rules.match import FIRST_KICKS, Duellist, Match, kicking_side
from tarsas.games.goals.rules.pitch import DARK, GOALS, LIGHT
from tarsas.games.goals.rules.result import blow_whistle
from tarsas.games.goals.rules.state import CONTINUE, State


def await_penalty(state: State, match: Match) -> None:
    match.holder = kicking_side(len(match.kicks))
    state.phase, state.actor = "penalty", match.seats[match.holder]


def bare_dice(state: State, match: Match) -> bool:
    """Two unbeatable keepers would never end it, so in the end only the dice count (rule 26)."""
    return len(match.kicks) >= 2 * (FIRST_KICKS + state.edition.pitch.sudden_death_pairs)


def kickers(state: State) -> Sequence[str]:
    """The stars on the pitch kick, none of them twice, and then plain players."""
    match = state.playing
    if bare_dice(state, match):
        return CONTINUE
    stars = match.lineups[match.holder].values()
    return tuple([f"penalty {star}" for star in stars if star not in match.kicked]) or CONTINUE


def kicker(state: State, seat: int, name: str | None) -> Duellist:
    """The kicker adds team attack; only an attacker adds its value; any star uses its stamina."""
    level = state.clubs[seat].attack
    if name is None:
        return Duellist(None, "attack", level)
    star = state.edition.footballers[name]
    return Duellist(name, "attack", level, star.value if star.role == "attacker" else 0, star.stamina)


def kick(state: State, move: str) -> None:
    match = state.playing
    side, bare = match.holder, bare_dice(state, match)
    star = None if move in CONTINUE else word_of(move)
    if star:
        match.kicked += (star,)
    goal = match.ball = GOALS[1 - side]
    match.origin = None
    if state.tell:
        state.tell(PenaltyTaken(match.seats[side], star, bare))
    if bare:
        begin_duel(state, match, "penalty", Duellist(), Duellist())
    else:
        begin_duel(
            state, match, "penalty", kicker(state, match.seats[side], star), match.players[1 - side][goal]
        )


def end_kick(state: State, match: Match) -> None:
    """All six first kicks are taken; after them, any pair can decide."""
    match.kicks += (match.striker_wins(),)
    taken = len(match.kicks)
    decisive = taken >= 2 * FIRST_KICKS and taken % 2 == 0
    if decisive and (lead := sum(match.kicks_of(DARK)) - sum(match.kicks_of(LIGHT))):
        blow_whistle(state, match, DARK if lead > 0 else LIGHT)
    else:
        await_penalty(state, match)


PENALTY = Phase(kickers, kick)
