"""Kick-offs, passes, rerolls and penalties: exact odds, with a price on cards and a prize for goals."""

from tarsas.core.moves import word_of
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.duels import reroll_gain
from tarsas.games.goals.bots.expert.judge import Judge, Weighed
from tarsas.games.goals.bots.expert.stakes import stakes
from tarsas.games.goals.bots.tactics import goal_leads, tactics
from tarsas.games.goals.odds import odds_after
from tarsas.games.goals.rules.match import FULL_TIME
from tarsas.games.goals.rules.pitch import CARD_FOR, DARK
from tarsas.games.goals.rules.state import State

# Where nothing else tells two moves apart, the one that promises more goals is played.
_LOVE_OF_GOALS = 1e-4


def weigh_play(judge: Judge) -> Weighed:
    state, match = judge.state, judge.state.playing
    side = match.seats.index(judge.seat)
    odds = {move: dark if side == DARK else 1 - dark for move, dark in odds_after(judge.game).items()}
    cards = {move: card for move in odds if (card := card_for(state, move))}
    at_stake, goals = stakes(judge, side, max(odds.values()), dict.fromkeys(cards.values())), _goals(state)
    goal = at_stake.goal * (match.step < FULL_TIME) * max(odds.values()) + _LOVE_OF_GOALS * at_stake.win
    most = max(goals.values(), default=0.0)
    return {
        move: at_stake.chance(chance)
        + goal * (goals.get(move, most) - most)
        - at_stake.cards.get(cards.get(move, ""), 0.0)
        for move, chance in odds.items()
    }


def card_for(state: State, move: str) -> str | None:
    """The kind of card that a move spends."""
    if not move.startswith("pass"):
        return None
    assert state.playing.ball is not None
    return CARD_FOR[state.edition.pitch.passes[state.playing.ball][word_of(move)]]


def _goals(state: State) -> dict[str, float]:
    """The goals that each move promises its side, give or take a number that is the same for all."""
    match = state.playing
    if state.phase == "reroll":
        return {"reroll": weights.GOALS_A_DUEL * reroll_gain(match), "keep": 0.0}
    if state.phase == "penalty":
        return {}
    leads = goal_leads(state, tactics(state, match.players, thrifty=False))
    return {move: weights.OWN_GOALS * lead for move, lead in leads.items()}
