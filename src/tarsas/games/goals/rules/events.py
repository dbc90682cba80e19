"""What can happen in Goals'n'money."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, Self

from tarsas.core.events import Event
from tarsas.games.goals.rules.match import Dice, DuelKind, Duellist, Period
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import LineKind

Cause = Literal["cash", "credit", "top", "deck", "stars", "best-contract", "conditions", "last"]


@dataclass(frozen=True)
class Payment(Event):
    """An event that changes a player's cash by a signed sum. Nothing else does."""

    is_weighty = True

    seat: int
    cash: Money


@dataclass(frozen=True)
class Declined(Event):
    """A player passed up what this phase offered."""

    seat: int
    phase: str


@dataclass(frozen=True)
class NoChoice(Event):
    """Why the move that follows, in this phase, is the only one."""

    seat: int
    phase: str
    cause: Cause


# Set-up, rounds and turns


@dataclass(frozen=True)
class MissionDrawn(Event):
    seat: int
    mission: str | None

    def befalls(self, seats: Collection[int]) -> bool:
        return {self.seat} == set(seats)

    def seen_by(self, seats: Collection[int]) -> Self:
        return self if self.seat in seats else replace(self, mission=None)


@dataclass(frozen=True)
class MarketDealt(Event):
    star: str


@dataclass(frozen=True)
class Borrowed(Payment):
    notes: Money
    forced: bool

    def befalls(self, seats: Collection[int]) -> bool:
        return self.forced and self.seat in seats


@dataclass(frozen=True)
class RoundBegan(Event):
    is_weighty = True

    round: int


@dataclass(frozen=True)
class Entered(Payment):
    pass


@dataclass(frozen=True)
class BidMade(Event):
    seat: int
    amount: Money


@dataclass(frozen=True)
class StartsRound(Payment):
    entrants: int


@dataclass(frozen=True)
class Went(Event):
    seat: int
    kind: str


@dataclass(frozen=True)
class Payday(Payment):
    pay: Money
    contract: Money
    stadium: Money
    wages: Money
    instalment: Money

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


# Fields


@dataclass(frozen=True)
class ActedAs(Event):
    seat: int
    kind: str


@dataclass(frozen=True)
class Trained(Payment):
    gains: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Collected(Payment):
    pass


@dataclass(frozen=True)
class Built(Payment):
    level: int


@dataclass(frozen=True)
class Signed(Event):
    seat: int
    contract: int


@dataclass(frozen=True)
class CardDrawn(Payment):
    card: str

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


@dataclass(frozen=True)
class Recruited(Payment):
    pass


@dataclass(frozen=True)
class YouthJoined(Event):
    seat: int
    star: str

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


@dataclass(frozen=True)
class Bought(Payment):
    star: str
    at_auction: bool


@dataclass(frozen=True)
class Sold(Payment):
    star: str


@dataclass(frozen=True)
class AuctionOpened(Event):
    star: str
    opening_bid: Money


@dataclass(frozen=True)
class Unsold(Event):
    star: str


# A match


@dataclass(frozen=True)
class Challenged(Event):
    seat: int
    rival: int


@dataclass(frozen=True)
class Refused(Payment):
    pass


@dataclass(frozen=True)
class Compensated(Payment):
    pass


@dataclass(frozen=True)
class MatchSet(Event):
    dark: int
    light: int


@dataclass(frozen=True)
class Placed(Event):
    seat: int
    star: str
    spot: str


@dataclass(frozen=True)
class BetMade(Event):
    is_weighty = True

    seat: int
    on: int
    stake: Money


@dataclass(frozen=True)
class KickedOff(Event):
    seat: int
    spot: str


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    target: str
    line: LineKind


@dataclass(frozen=True)
class Shot(Event):
    seat: int


@dataclass(frozen=True)
class PenaltyTaken(Event):
    seat: int
    star: str | None
    bare_dice: bool


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    dice: Dice
    player: Duellist
    total: int


@dataclass(frozen=True)
class Rerolled(Event):
    seat: int


@dataclass(frozen=True)
class Kept(Event):
    seat: int
    total: int


@dataclass(frozen=True)
class DuelDecided(Event):
    kind: DuelKind
    striker: int
    rival: int
    totals: tuple[int, int]
    striker_won: bool


@dataclass(frozen=True)
class Scored(Event):
    is_highlight = True

    seat: int
    # Dark's goals, then light's; None for a golden goal.
    score: tuple[int, int] | None


@dataclass(frozen=True)
class PeriodBegan(Event):
    period: Period


# After a match


@dataclass(frozen=True)
class MatchWon(Event):
    is_highlight = True

    seat: int
    loser: int
    period: Period
    # The winner's first, in both.
    goals: tuple[int, int]
    penalties: tuple[int, int]
    goal_cards: int

    def befalls(self, seats: Collection[int]) -> bool:
        return True


@dataclass(frozen=True)
class BetSettled(Payment):
    stake: Money
    won: bool

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats


@dataclass(frozen=True)
class Tired(Event):
    seats: tuple[int, int]


@dataclass(frozen=True)
class Redeemed(Event):
    seat: int
    cards: int
    fields: int


@dataclass(frozen=True)
class Advanced(Payment):
    field: int
    pay: Money
    instalment: Money


@dataclass(frozen=True)
class MissionChecked(Event):
    shows_a_secret = True

    seat: int
    mission: str | None
    met: bool
    steps_lost: int

    def befalls(self, seats: Collection[int]) -> bool:
        return self.seat in seats
