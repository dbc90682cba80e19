"""Goals'n'money as a state machine. Rule numbers are those of docs/goals.md."""

from tarsas.core.rules import OVER, Rules
from tarsas.games.goals.rules import (
    challenge,
    fields,
    first_move,
    open_play,
    penalties,
    referee,
    result,
    rounds,
    setup,
    transfers,
    turn,
    victory,
)
from tarsas.games.goals.rules.contents import FEWEST_PLAYERS
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.no_choice import no_choice
from tarsas.games.goals.rules.options import Options
from tarsas.games.goals.rules.secrets import forget
from tarsas.games.goals.rules.start import start
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.view import view
from tarsas.games.goals.rules.why_not import why_not

RULES: Rules[State] = Rules(
    game="goals",
    revision=1,
    players=range(FEWEST_PLAYERS, 7),
    edition=Edition,
    options=Options,
    start=start,
    phases={
        "mission": setup.MISSION,
        "market-deal": setup.MARKET_DEAL,
        "opening-loan": setup.OPENING_LOAN,
        "entry": first_move.ENTRY,
        "first-move-bid": first_move.BID,
        "borrow-or-go": turn.BORROW_OR_GO,
        "go": turn.GO,
        **fields.FIELDS,
        "chance-card": fields.CHANCE_CARD,
        "youth-card": transfers.YOUTH_CARD,
        "market-refill": transfers.MARKET_REFILL,
        "auction-card": transfers.AUCTION_CARD,
        "star-bid": transfers.STAR_BID,
        "answer": challenge.ANSWER,
        "challenge-another": challenge.CHALLENGE_ANOTHER,
        "lineup": challenge.LINEUP,
        "bet": challenge.BET,
        "kickoff": open_play.KICKOFF,
        "step": open_play.STEP,
        "roll": referee.ROLL,
        "reroll": referee.REROLL,
        "penalty": penalties.PENALTY,
        "result": result.RESULT,
        "redeem": victory.REDEEM,
        "advance": victory.ADVANCE,
        "payday": rounds.PAYDAY,
        "over": OVER,
    },
    view=view,
    why_not=why_not,
    no_choice=no_choice,
    scores=victory.scores,
    weight=setup.weight,
    forget=forget,
)


def after(state: State, move: str) -> State:
    """A copy in which this legal move has been played, and none of the forced ones that follow it."""
    later = state.copy()
    RULES.phases[later.phase].play(later, move)
    return later
