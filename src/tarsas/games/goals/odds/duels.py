"""The exact odds of one duel, with both sides rerolling as best they can (rules 21–23)."""

from collections import Counter
from functools import lru_cache

from tarsas.games.goals.rules.duel import DICE
from tarsas.games.goals.rules.match import DuelKind, Duellist, Match

THROWS = {total: ways / len(DICE) for total, ways in Counter(map(sum, DICE.values())).items()}
# A throw and this less the throw are equally likely.
_MIRROR = min(THROWS) + max(THROWS)
# No throws make up for a head start of this much.
_SURE = max(THROWS) - min(THROWS) + 1


def head_start(kind: DuelKind | None, striker: Duellist, other: Duellist) -> int:
    """The striker wins when its dice and this reach the other's dice. Only a pass wins a tie."""
    return striker.level + striker.value - other.level - other.value - (kind != "pass")


def duel_odds(kind: DuelKind, striker: Duellist, other: Duellist, to_win: bool = True) -> float:
    """The chance that the striker wins, when both reroll to win, or else both to lose."""
    return _odds(head_start(kind, striker, other), None, None, striker.stamina, other.stamina, to_win)


def odds_now(match: Match, rolling: bool, to_win: bool = True) -> float:
    """The same in the midst of a duel. If `rolling`, the side whose turn it is has yet to see its dice."""
    striker, other = match.striker, 1 - match.striker
    throws = [None if dice is None else sum(dice) for dice in match.dice]
    if rolling:
        throws[match.side] = None
    start = head_start(match.duel, match.duellists[striker], match.duellists[other])
    return _odds(start, throws[striker], throws[other], match.rerolls[striker], match.rerolls[other], to_win)


@lru_cache(maxsize=1 << 16)
def _odds(
    start: int, ours: int | None, theirs: int | None, rerolls: int, their_rerolls: int, to_win: bool = True
) -> float:
    """A throw of None is still to be made, and costs no reroll."""
    if not to_win:
        # Trying to lose is trying to win with the dice turned over.
        ours, theirs = (throw and _MIRROR - throw for throw in (ours, theirs))
        return 1 - _odds(-start - 1, ours, theirs, rerolls, their_rerolls)
    start = max(-_SURE, min(_SURE, start))
    if theirs is None:
        return sum([p * _against(start, ours, throw, rerolls, their_rerolls) for throw, p in THROWS.items()])
    return _against(start, ours, theirs, rerolls, their_rerolls)


def _against(start: int, ours: int | None, theirs: int, rerolls: int, their_rerolls: int) -> float:
    if ours is None:
        return _throwing(start, theirs, their_rerolls, rerolls)
    standing = _standing(ours + start, theirs, their_rerolls)
    return max(standing, _throwing(start, theirs, their_rerolls, rerolls - 1)) if rerolls else standing


@lru_cache(maxsize=1 << 16)
def _throwing(start: int, theirs: int, their_rerolls: int, rerolls: int) -> float:
    """The striker's chance before a throw that it may take back this many times."""
    throws = [(p, _standing(ours + start, theirs, their_rerolls)) for ours, p in THROWS.items()]
    chance = 0.0
    for _ in range(rerolls + 1):
        chance = sum([p * max(standing, chance) for p, standing in throws])
    return chance


@lru_cache(maxsize=1 << 14)
def _standing(total: int, theirs: int, their_rerolls: int) -> float:
    """The striker settles first. The other side then rerolls for as long as it is losing."""
    beaten = sum([p for throw, p in THROWS.items() if throw <= total])
    return beaten**their_rerolls if total >= theirs else 0.0
