"""What a change to its club is worth to a player, in dollars."""

from tarsas.games.goals.bots import weights
from tarsas.games.goals.bots.mission import hope
from tarsas.games.goals.bots.strength import card_strength, level_strength, star_strength
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import payslip
from tarsas.games.goals.rules.state import State


class Appraisal:
    """One seat's prices at one moment. Income and debt count for less as the cup comes nearer."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.club = state, seat, state.clubs[seat]
        self.rate = weights.going_rate(state.edition)
        target = state.options.target
        to_go = 1 - max(club.victory for club in state.clubs) / target
        self.paydays = to_go * (weights.PAYDAYS + weights.PAYDAYS_A_PLAYER * len(state.clubs))
        # Every victory field stepped on takes an instalment too.
        instalments = self.paydays + to_go * target
        interest = instalments * state.edition.loans.instalment_percent / 100
        self.dollar_of_notes = max(weights.LEAST_DEBT, weights.DEBT * interest)
        nearness = min(1, self.club.victory / (MISSION_FIELD - 1))
        self.mission = weights.MISSION * (weights.MISSION_EARLY + (1 - weights.MISSION_EARLY) * nearness)
        self._assets_now = self._assets(self.club)

    def gain(self, after: Club) -> float:
        """Money is compared apart from the rest, which a float holding billions would drown."""
        return (
            self.cash_gain(after.cash - self.club.cash)
            - self.dollar_of_notes * (after.notes - self.club.notes)
            + (self._assets(after) - self._assets_now)
        )

    def cash_gain(self, change: Money) -> float:
        """A dollar is a dollar until there is enough. After that each is worth less than the last."""
        enough = round(weights.ENOUGH_CASH * self.rate)
        before, after = self.club.cash, self.club.cash + change
        rich_before, rich_after = max(before, enough), max(after, enough)
        surplus = enough**2 * (rich_after - rich_before) / (rich_before * rich_after)
        return min(after, enough) - min(before, enough) + surplus

    def star(self, name: str, price: Money = 0) -> float:
        after = self.club.copy()
        after.stars += (name,)
        after.cash -= price
        return self.gain(after)

    def _assets(self, club: Club) -> float:
        edition = self.state.edition
        slip = payslip(edition, club)
        team = (
            weights.LEVEL_STRENGTH * level_strength(club)
            + weights.CARD_STRENGTH * card_strength(club)
            + weights.STAR_STRENGTH * star_strength(edition, club.stars)
        )
        progress = weights.GOAL_CARD * club.goal_cards + self.mission * hope(self.state, self.seat, club)
        income = slip.contract + slip.stadium - slip.wages
        return self.paydays * income + self.rate * (team + progress)
