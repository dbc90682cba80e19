"""`expert`: expectimax to the end of the round, on an evaluation that it has learnt.

Every decision is put in one measure, the seat's chance of winning the game. So blocking, stopping the leader
and minding the mission need no rules of their own. A match is one throw of chance, with its exact odds.
"""

from collections.abc import Callable, Sequence
from random import Random

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of
from tarsas.games.goals.bots import medium, weights
from tarsas.games.goals.bots.challenges import rounds_overdue
from tarsas.games.goals.bots.expert import auctions, before_kickoff, draft, on_the_pitch
from tarsas.games.goals.bots.expert.judge import Judge, Weighed
from tarsas.games.goals.bots.expert.tree import CHOOSING_A_FIELD
from tarsas.games.goals.bots.fields import fairly_ordered
from tarsas.games.goals.bots.strength import log_odds_of
from tarsas.games.goals.odds import IN_PLAY
from tarsas.games.goals.rules.kinds import MATCH_FIELDS
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.rules.turn import free_fields

# Every other phase is a list of offers, each searched to the end of the turn.
_DECISIONS: dict[str, Callable[[Judge], Weighed]] = {
    "entry": auctions.weigh_entry,
    "first-move-bid": auctions.weigh_first_move_bids,
    "star-bid": auctions.weigh_star_bids,
    "lineup": before_kickoff.weigh_places,
    "bet": before_kickoff.weigh_bets,
    **dict.fromkeys(CHOOSING_A_FIELD, draft.weigh_fields),
    **dict.fromkeys(IN_PLAY, on_the_pitch.weigh_play),
}


def weigh(game: Game[State], rng: Random, asked: Sequence[str] = ()) -> Weighed:
    """The moves worth a thought. Only if some are asked about are the numbers sure to be chances."""
    judge = Judge(game, rng, asked)
    return _DECISIONS.get(judge.state.phase, _weigh_offers)(judge)


def choose(game: Game[State], rng: Random) -> str:
    """A club can go on building for long, so once a game drags, a match counts for more each round."""
    overdue = 0 if game.state.match else max(0, rounds_overdue(game.state) - weights.MORE_PATIENCE)
    if overdue > weights.TOO_OVERDUE:
        return medium.choose(game, rng)
    urged = _starting_a_match(game) if overdue else []
    chances, urge = weigh(game, rng, urged), weights.URGE * overdue
    return max(chances, key=lambda move: log_odds_of(chances[move]) + urge * (move in urged))


def _starting_a_match(game: Game[State]) -> list[str]:
    """By phase, so that a run of bids is never read through."""
    state = game.state
    if state.phase in CHOOSING_A_FIELD:
        column = state.edition.column(state.round)
        return [go for go in free_fields(state) if column[number_of(go) - 1] in MATCH_FIELDS]
    if state.phase == "match":
        return [move for move in game.legal() if move != SKIP]
    return ["as match"] if state.phase == "joker" else []


def _weigh_offers(judge: Judge) -> Weighed:
    return judge.averaged(
        lambda state: judge.solved(
            judge.tree(exact=True).decision(state, fairly_ordered(judge.legal, state)).moves
        )
    )
