"""`medium`: a good manager who goes by rules of thumb.

It puts a price on its club (strength, income, debt, and how near its mission is) and takes the field and
the offer that raise it most. It borrows for what it can buy at once, and pays for the first move when one
field stands out. It challenges and refuses by estimated odds, and takes ever worse odds when a game drags.
In a match it lines up and passes by the goals to be expected from the next few steps, rerolls and picks
kickers by exact duel odds, and bets only with an edge. It wastes no goal cards on field 6.
It does not block, guess at missions or plan beyond the present round.
"""

from collections.abc import Callable
from random import Random

from tarsas.core.game import Game
from tarsas.games.goals.bots import bets, bids, challenges, duels, fields, mission, tactics
from tarsas.games.goals.rules.state import State

# Every other phase is a list of offers to put a price on.
_DECISIONS: dict[str, Callable[[Game[State]], str]] = {
    "entry": bids.enter_or_skip,
    "first-move-bid": bids.bid_for_first_move,
    "borrow-or-go": fields.borrow_or_go,
    "star-bid": bids.bid_for_star,
    "answer": challenges.accept_or_refuse,
    "lineup": tactics.best_place,
    "bet": bets.best_bet,
    "kickoff": tactics.best_step,
    "step": tactics.best_step,
    "reroll": duels.reroll_by_odds,
    "penalty": duels.surest_kicker,
    "redeem": mission.best_exchange,
}


def choose(game: Game[State], rng: Random) -> str:
    return _DECISIONS.get(game.state.phase, fields.best_offer)(game)
