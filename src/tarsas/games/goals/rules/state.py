"""Everything that changes in a game of Goals'n'money."""

from collections.abc import Mapping

from tarsas.core.rules import CHANCE, Actor, Tell
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.options import Options

# The one move of a step that asks nothing, such as a payday. It lets a page show that step by itself.
CONTINUE = ("continue",)


class State:
    __slots__ = (
        "actor",
        "bid",
        "bidder",
        "challenged",
        "chance_deck",
        "clubs",
        "edition",
        "entrants",
        "last_lineups",
        "lot",
        "market",
        "match",
        "moved",
        "names",
        "options",
        "phase",
        "queue",
        "round",
        "star_deck",
        "steps",
        "still_to_do",
        "tell",
        "turn",
        "winners",
        "youth_deck",
    )

    def __init__(self, edition: Edition, names: tuple[str, ...], options: Options) -> None:
        self.edition = edition
        self.names = names
        self.options = options
        self.tell: Tell | None = None
        self.phase = "mission"
        self.actor: Actor = CHANCE
        self.clubs = [Club(edition.team.start_level) for _ in names]
        self.round = 1
        # Whose turn it is, and the seats whose pawns have moved in this round.
        self.turn = 0
        self.moved: tuple[int, ...] = ()
        # The other half of a transfer field.
        self.still_to_do: str | None = None
        # The seats still to be asked, the next one first: to borrow, enter, bid or bet.
        self.queue: tuple[int, ...] = ()
        self.entrants: tuple[int, ...] = ()
        self.bid: Money = 0
        self.bidder: int | None = None
        # The star under the hammer.
        self.lot: str | None = None
        self.market: tuple[str, ...] = ()
        self.star_deck = tuple(edition.stars)
        self.youth_deck = tuple(edition.youths)
        self.chance_deck = tuple(edition.chance)
        # The rival who was challenged first, from the challenge until the opponent is settled.
        self.challenged: int | None = None
        self.match: Match | None = None
        # Each seat's side and line-up in its latest match. No rule reads it; it lets a player repeat one.
        self.last_lineups: Mapping[int, tuple[int, Mapping[str, str]]] = {}
        # Victory fields that a match's winner has still to step.
        self.steps = 0
        self.winners: tuple[int, ...] = ()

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
