"""Two dice against two dice (rules 21 and 22)."""

from collections.abc import Mapping

from tarsas.core.rules import CHANCE
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import DuelDecided, Kept, Rerolled, Rolled
from tarsas.games.goals.rules.match import Dice, DuelKind, Duellist, Match
from tarsas.games.goals.rules.pitch import DARK, GOALS
from tarsas.games.goals.rules.state import State

DICE: dict[str, Dice] = {
    f"roll {first} {second}": (first, second) for first in range(1, 7) for second in range(1, 7)
}
ROLLS = tuple(DICE)


def field_players(state: State, side: int) -> Mapping[str, Duellist]:
    club = state.clubs[state.playing.seats[side]]
    return team(state.edition, side, club.attack, club.defence, state.playing.lineups[side])


def team(
    edition: Edition, side: int, attack: int, defence: int, lineup: Mapping[str, str]
) -> Mapping[str, Duellist]:
    """Team attack counts on a side's attacking spots and team defence elsewhere, plus the star there."""
    posts = edition.pitch.posts[side]
    players = dict.fromkeys(posts["attacker"], Duellist(None, "attack", attack))
    players |= dict.fromkeys((*posts["defender"], GOALS[side]), Duellist(None, "defence", defence))
    for spot, name in lineup.items():
        star, plain = edition.footballers[name], players[spot]
        players[spot] = Duellist(name, plain.skill, plain.level, star.value, star.stamina)
    return players


def begin_duel(state: State, match: Match, kind: DuelKind, ours: Duellist, theirs: Duellist) -> None:
    """The side with the ball rolls first. Stamina is whole again in each duel."""
    match.duel = kind
    match.striker = match.side = match.holder
    dark, light = match.duellists = (ours, theirs) if match.holder == DARK else (theirs, ours)
    match.dice = [None, None]
    match.rerolls = [dark.stamina, light.stamina]
    state.phase, state.actor = "roll", CHANCE


def roll(state: State, match: Match, move: str) -> bool:
    """Whether both totals now stand."""
    side, dice = match.side, match.dice
    dice[side] = DICE[move]
    if state.tell:
        state.tell(Rolled(match.seats[side], DICE[move], match.duellists[side], match.total(side)))
    if dice[1 - side] is None:
        match.side = 1 - side
        return False
    return _settled(state, match)


def reroll_or_keep(state: State, match: Match, move: str) -> bool:
    """Whether both totals now stand."""
    side = match.side
    if state.tell:
        state.tell(
            Rerolled(match.seats[side]) if move == "reroll" else Kept(match.seats[side], match.total(side))
        )
    if move == "reroll":
        match.rerolls[side] -= 1
        state.phase, state.actor = "roll", CHANCE
        return False
    match.rerolls[side] = 0
    return _settled(state, match)


def _settled(state: State, match: Match) -> bool:
    """The side with the ball settles its total, and then the other side."""
    striker = match.striker
    for side in (striker, 1 - striker):
        if match.rerolls[side]:
            match.side = side
            state.phase, state.actor = "reroll", match.seats[side]
            return False
    if state.tell and match.duel:
        totals = (match.total(striker), match.total(1 - striker))
        seats = match.seats
        state.tell(DuelDecided(match.duel, seats[striker], seats[1 - striker], totals, match.striker_wins()))
    return True
