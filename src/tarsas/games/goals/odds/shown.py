"""The odds of a match, as the platform asks for them."""

from tarsas.core.game import Game
from tarsas.games.goals.odds import match_odds, odds_after
from tarsas.games.goals.rules.state import State
from tarsas.spec.odds import Odds


def _sides(game: Game[State]) -> tuple[int, int] | None:
    return game.state.match.seats if game.state.match else None


ODDS = Odds(_sides, lambda game: bool(game.state.last_lineups), match_odds, odds_after)
