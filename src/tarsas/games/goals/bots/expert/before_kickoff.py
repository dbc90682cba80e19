"""Line-ups and bets, by the exact odds of the match and what its result would mean for the game."""

from tarsas.core.moves import SKIP
from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.bets import kelly_stake
from tarsas.games.goals.bots.expert.judge import Judge, Weighed
from tarsas.games.goals.bots.expert.lineups import best_answer, odds_of, planned_lineups
from tarsas.games.goals.bots.expert.stakes import stakes
from tarsas.games.goals.bots.expert.usual import Lineup
from tarsas.games.goals.bots.strength import quality
from tarsas.games.goals.odds import dark_wins
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.money import THOUSAND, down_to_thousand
from tarsas.games.goals.rules.pitch import DARK, GOALS, LIGHT, SIDES
from tarsas.games.goals.rules.result import expected_gain
from tarsas.games.goals.rules.state import State

_CHANGES_OF_PLACE = 2


def weigh_places(judge: Judge) -> Weighed:
    """The keeper and the weakest stars go first, so that the rival sees the best ones last."""
    state, match = judge.state, judge.state.playing
    side, footballers = match.placing[0], state.edition.footballers
    placed, plan = match.lineups[side], _plan(state, side)
    to_place = sorted(
        [spot for spot in plan[side] if spot not in placed],
        key=lambda spot: (spot not in GOALS, quality(footballers[plan[side][spot]]), spot),
    )
    plans = {f"place {plan[side][to_place[0]]} {to_place[0]}": plan}
    plans |= {move: _plan(after(state, move), side) for move in judge.asked if move not in plans}
    if not judge.asked:
        return dict.fromkeys(plans, 1.0)
    dark = odds_of(state.edition, [state.clubs[seat] for seat in match.seats], list(plans.values()))
    odds = [chance if side == DARK else 1 - chance for chance in dark]
    at_stake = stakes(judge, side, odds[0])
    return {move: at_stake.chance(chance) for move, chance in zip(plans, odds, strict=True)}


def _plan(state: State, side: int) -> list[Lineup]:
    match, lineups = state.playing, planned_lineups(state)
    if side in match.placing:
        clubs = [state.clubs[seat] for seat in match.seats]
        lineups[side] = best_answer(
            state.edition, clubs, side, lineups, match.lineups[side], _CHANGES_OF_PLACE
        )
    return lineups


def weigh_bets(judge: Judge) -> Weighed:
    """Only a bet that pays on average is thought of. Whether the risk is worth it, the evaluation says."""
    dark = dark_wins(judge.state)
    side, odds = (DARK, dark) if dark >= 0.5 else (LIGHT, 1 - dark)
    cash, shaded = judge.state.clubs[judge.seat].cash, odds - weights.DOUBT / 2
    sums = [
        kelly_stake(cash, shaded),
        *(down_to_thousand(cash * round(100 * s) // 100) for s in weights.STAKES),
    ]
    # Rounding favours some stakes, so those just below are tried too.
    near = sorted({stake - less * THOUSAND for stake in sums for less in range(3)})
    bets = [f"bet {SIDES[side]} {stake}" for stake in near if expected_gain(stake, shaded) > 0]
    moves = list(dict.fromkeys([SKIP, *(bet for bet in bets if bet in judge.legal), *judge.asked]))
    if len(moves) == 1 and not judge.asked:
        return {SKIP: 1.0}
    return judge.averaged(lambda state: judge.solved(judge.tree(exact=True).decision(state, moves).moves))
