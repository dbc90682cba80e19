"""The odds of one duel, and the choices that follow from them alone: rerolls and penalty takers."""

from collections import Counter
from functools import lru_cache

from tarsas.core.game import Game
from tarsas.core.moves import word_of
from tarsas.games.goals.rules.duel import DICE
from tarsas.games.goals.rules.match import DuelKind, Player
from tarsas.games.goals.rules.penalties import kicker
from tarsas.games.goals.rules.pitch import GOALS
from tarsas.games.goals.rules.state import State

THROWS = {total: ways / len(DICE) for total, ways in Counter(map(sum, DICE.values())).items()}


def head_start(kind: DuelKind | None, striker: Player, other: Player) -> int:
    """The striker wins when its dice and this reach the other's dice. Only a pass wins a tie."""
    return striker.level + striker.value - other.level - other.value - (kind != "pass")


def _stands(reach: int, against: int, their_rerolls: int) -> float:
    """The chance that a settled total wins: the other side rerolls for as long as it is losing."""
    if reach < against:
        return 0.0
    return sum(chance for throw, chance in THROWS.items() if throw <= reach) ** their_rerolls


@lru_cache(maxsize=1 << 14)
def _fresh_throw(start: int, against: int, rerolls: int, their_rerolls: int) -> float:
    """The striker's chance with a new throw, and this many rerolls after it."""
    again = _fresh_throw(start, against, rerolls - 1, their_rerolls) if rerolls else 0.0
    return sum(
        chance * max(again, _stands(throw + start, against, their_rerolls))
        for throw, chance in THROWS.items()
    )


@lru_cache(maxsize=1 << 12)
def _before_the_dice(start: int, rerolls: int, their_rerolls: int) -> float:
    return sum(
        chance * _fresh_throw(start, against, rerolls, their_rerolls) for against, chance in THROWS.items()
    )


def duel_odds(kind: DuelKind, striker: Player, other: Player) -> float:
    """The exact chance that the striker wins, when both reroll to win."""
    return _before_the_dice(head_start(kind, striker, other), striker.stamina, other.stamina)


def reroll_by_odds(game: Game[State]) -> str:
    """A striker who is narrowly ahead may reroll too, since the other side has the last word."""
    match = game.state.playing
    striker, other = match.striker, 1 - match.striker
    ours, theirs = match.dice[striker], match.dice[other]
    assert ours is not None
    assert theirs is not None
    start = head_start(match.duel, match.duellists[striker], match.duellists[other])
    if match.side == striker:
        now = _stands(sum(ours) + start, sum(theirs), match.rerolls[other])
        again = _fresh_throw(start, sum(theirs), match.rerolls[striker] - 1, match.rerolls[other])
        # The margin keeps a rounding error from throwing away a sure thing.
        return "reroll" if again > now + 1e-9 else "keep"
    return "reroll" if match.striker_wins() and sum(ours) + start < max(THROWS) else "keep"


def surest_kicker(game: Game[State]) -> str:
    state, match = game.state, game.state.playing
    other = 1 - match.holder
    keeper = match.players[other][GOALS[other]]
    return max(
        game.legal(), key=lambda move: duel_odds("penalty", kicker(state, state.seat, word_of(move)), keeper)
    )
