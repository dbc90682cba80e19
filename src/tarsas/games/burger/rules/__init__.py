"""Kocka Burger as a state machine. Rule numbers are those of docs/burger.md."""

from tarsas.core.rules import OVER, Rules
from tarsas.games.burger.rules import guests, meeting, moving, trading
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.options import Options
from tarsas.games.burger.rules.start import start
from tarsas.games.burger.rules.state import State
from tarsas.games.burger.rules.turns import scores
from tarsas.games.burger.rules.view import view
from tarsas.games.burger.rules.why_not import no_choice, why_not

RULES: Rules[State] = Rules(
    game="burger",
    revision=1,
    players=range(2, 6),
    edition=Edition,
    options=Options,
    start=start,
    phases={
        "deal": guests.DEAL,
        "trade": trading.TRADE,
        "roll": moving.ROLL,
        "move": moving.MOVE,
        "meet": meeting.MEET,
        "trade-on-arrival": trading.TRADE,
        "refill": guests.REFILL,
        "over": OVER,
    },
    view=view,
    why_not=why_not,
    no_choice=no_choice,
    scores=scores,
)
