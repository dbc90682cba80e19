"""Everything that changes in a game of Goals'n'money."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tarsas.core.rules import CHANCE, Actor, Tell
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.options import Options

# The one move of a step that asks nothing, such as a payday. It lets a page show that step by itself.
CONTINUE = ("continue",)


@dataclass(slots=True, eq=False)
class State:
    edition: Edition
    names: tuple[str, ...]
    options: Options
    clubs: list[Club]
    star_deck: tuple[str, ...]
    youth_deck: tuple[str, ...]
    chance_deck: tuple[str, ...]
    tell: Tell | None = None
    phase: str = "mission"
    actor: Actor = CHANCE
    round: int = 1
    # Whose turn it is, and the seats whose pawns have moved in this round.
    turn: int = 0
    moved: tuple[int, ...] = ()
    # The other half of a transfer field.
    still_to_do: str | None = None
    # The seats still to be asked, the next one first: to borrow, enter, bid or bet.
    queue: tuple[int, ...] = ()
    entrants: tuple[int, ...] = ()
    bid: Money = 0
    bidder: int | None = None
    # The star under the hammer.
    lot: str | None = None
    market: tuple[str, ...] = ()
    # The rival who was challenged first, from the challenge until the opponent is settled.
    challenged: int | None = None
    match: Match | None = None
    # Each seat's side and line-up in its latest match. No rule reads it; it lets a player repeat one.
    last_lineups: Mapping[int, tuple[int, Mapping[str, str]]] = field(default_factory=dict)
    # Victory fields that a match's winner has still to step.
    steps: int = 0
    winners: tuple[int, ...] = ()

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.edition = self.edition
        twin.names = self.names
        twin.options = self.options
        twin.tell = None
        twin.phase = self.phase
        twin.actor = self.actor
        twin.clubs = [club.copy() for club in self.clubs]
        twin.round = self.round
        twin.turn = self.turn
        twin.moved = self.moved
        twin.still_to_do = self.still_to_do
        twin.queue = self.queue
        twin.entrants = self.entrants
        twin.bid = self.bid
        twin.bidder = self.bidder
        twin.lot = self.lot
        twin.market = self.market
        twin.star_deck = self.star_deck
        twin.youth_deck = self.youth_deck
        twin.chance_deck = self.chance_deck
        twin.challenged = self.challenged
        twin.match = self.match and self.match.copy()
        twin.last_lineups = self.last_lineups
        twin.steps = self.steps
        twin.winners = self.winners
        return twin

    @property
    def seat(self) -> int:
        """The seat to move, in a phase that has one."""
        assert isinstance(self.actor, int)
        return self.actor

    @property
    def playing(self) -> Match:
        """The match, in a phase that has one."""
        assert self.match is not None
        return self.match

    def clockwise(self, first: int) -> tuple[int, ...]:
        return (*range(first, len(self.clubs)), *range(first))


def only_continue(state: State) -> tuple[str, ...]:
    return CONTINUE


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
