"""Betting, only where the odds beat the bookmaker's terms."""

from tarsas.core.game import Game
from tarsas.core.moves import SKIP
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.strength import chance_of
from tarsas.games.goals.bots.tactics import tactics
from tarsas.games.goals.rules.match import HALF
from tarsas.games.goals.rules.money import THOUSAND, Money, down_to_thousand
from tarsas.games.goals.rules.pitch import DARK, LIGHT, SIDES
from tarsas.games.goals.rules.result import expected_gain, losses, winnings
from tarsas.games.goals.rules.state import State

# Large enough that rounding does not show.
_ROUND_STAKE = 100 * THOUSAND
_WON, _LOST = winnings(_ROUND_STAKE) / _ROUND_STAKE, losses(_ROUND_STAKE) / _ROUND_STAKE
# Rounding favours some stakes, so a few below the ideal one are tried.
_STAKES_TRIED = 4


def dark_odds(state: State) -> float:
    """An estimate of dark's chance, once the line-ups stand."""
    lead = tactics(state, state.playing.players).lead_from_kickoffs(DARK, HALF)
    return chance_of(weights.GOAL_LEAD * lead)


def kelly_stake(cash: Money, odds: float) -> Money:
    """What to lay on a side with this chance. It is 0 or less where the bet has no edge."""
    return down_to_thousand(min(cash, int(cash * weights.KELLY * (odds / _LOST - (1 - odds) / _WON))))


def best_bet(game: Game[State]) -> str:
    state = game.state
    dark = dark_odds(state)
    side = DARK if dark >= 0.5 else LIGHT
    odds = max(dark, 1 - dark) - weights.DOUBT
    most = kelly_stake(state.clubs[state.seat].cash, odds)
    gains = {SKIP: 0.0}
    for stake in range(most, most - _STAKES_TRIED * THOUSAND, -THOUSAND):
        if (move := f"bet {SIDES[side]} {stake}") in game.legal():
            gains[move] = expected_gain(stake, odds)
    return max(gains, key=gains.__getitem__)
