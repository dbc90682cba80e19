"""The best line-ups that a bounded search finds, and the exact odds of the match between them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tarsas.games.goals.bots.expert.lineups import rough_cards
from tarsas.games.goals.bots.expert.usual import Lineup
from tarsas.games.goals.calculator.candidates import GivenTeam, every_lineup
from tarsas.games.goals.calculator.placing import Placing, PlacingGame, lineups_after
from tarsas.games.goals.calculator.shortlist import Shortlist
from tarsas.games.goals.odds.fixture import PassCards, cards_of, fixture_of
from tarsas.games.goals.odds.induction import last_step
from tarsas.games.goals.odds.solution import MOST_STOCKS, kickoff_odds
from tarsas.games.goals.odds.stocks import stocks_from
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import DARK, LIGHT

# Work is counted in ways to hold the cards, over all steps and matches: for all, and for one batch in memory.
BUDGET, BATCH = 400_000, 40_000
# What a step costs besides those.
STEP_COST = 2


class MatchForecast(NamedTuple):
    dark_wins: float
    lineups: Sequence[Lineup]
    # Of the stars whose place was not given.
    order: Sequence[Placing]
    # Whether every pair of line-ups was solved with the cards that the teams hold.
    is_proven: bool
    # False only where golden goal is so long that a large stock of cards is taken to be endless.
    is_exact: bool


def forecast(edition: Edition, teams: Sequence[GivenTeam]) -> MatchForecast:
    clubs = [team.club for team in teams]
    held, rough = cards_of(clubs), rough_cards(clubs)
    most = BUDGET // _cost(edition, rough)
    lineups = [every_lineup(edition, side, team, most + 1) for side, team in enumerate(teams)]
    if not (are_all := _pairs(lineups) <= most):
        lineups = Shortlist(edition, teams, most).grown()
    cards = held if _pairs(lineups) <= max(1, BUDGET // _cost(edition, held)) else rough
    odds = _odds(edition, teams, lineups, cards) if _pairs(lineups) > 1 else [[0.0]]
    placed = [team.placed for team in teams]
    order = list(PlacingGame(lineups, odds).best_play(placed))
    best = lineups_after(placed, order)
    [[dark_wins]] = _odds(edition, teams, [[lineup] for lineup in best], held)
    is_exact = stocks_from(held, last_step(edition.pitch), MOST_STOCKS) is not None
    return MatchForecast(dark_wins, best, order, are_all and cards == held, is_exact)


def _pairs(lineups: Sequence[Sequence[Lineup]]) -> int:
    return len(lineups[DARK]) * len(lineups[LIGHT])


def _cost(edition: Edition, cards: PassCards) -> int:
    """Of solving one match."""
    stocks = stocks_from(cards, last_step(edition.pitch), MOST_STOCKS)
    return sum(STEP_COST + len(step.packed) for step in stocks) if stocks else MOST_STOCKS


def _odds(
    edition: Edition, teams: Sequence[GivenTeam], lineups: Sequence[Sequence[Lineup]], cards: PassCards
) -> list[list[float]]:
    """Dark's chance, in a row for each of its line-ups."""
    fixtures = [fixture_of(edition, [team.club for team in teams], pair) for pair in product(*lineups)]
    batch, row = max(1, BATCH // _cost(edition, cards)), len(lineups[LIGHT])
    odds = [
        chance
        for first in range(0, len(fixtures), batch)
        for chance in kickoff_odds(edition.pitch, fixtures[first : first + batch], cards)
    ]
    return [odds[first : first + row] for first in range(0, len(odds), row)]
