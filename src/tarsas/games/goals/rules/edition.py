"""An edition of Goals'n'money, and what it must satisfy."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictBool, StrictInt, model_validator

from tarsas.core import editions
from tarsas.core.editions import Checks
from tarsas.core.errors import BadInput, Phrase
from tarsas.core.models import ByWord, Count, Folded, Model
from tarsas.core.problems import at
from tarsas.games.goals.rules.money import SignedSum, Sum
from tarsas.games.goals.rules.pitch import Pitch
from tarsas.games.goals.rules.supplies import Print
from tarsas.games.goals.rules.terms import Fields, Loans, Small, Team

CUP = 11
PAYDAY_EVERY = 3
COPIES_OF_A_MISSION = 2
FEWEST_PLAYERS = 2

Kind = Literal[
    "match", "bank", "teamwork", "speed", "attack", "defence", "camp", "youth", "chance",
    "joker", "tv", "income", "stadium", "purchase", "auction", "transfer", "sale", "contract",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
Stat = Literal[
    "cash", "notes", "victory", "goal_cards", "attack", "defence", "teamwork", "speed",
    "stadium", "contract", "stars", "keepers", "defenders", "attackers", "youths",
]  # fmt: skip

Change = Annotated[StrictInt, Field(ge=-1000, le=1000)]
Column = Annotated[tuple[Annotated[Kind, Folded], ...], Field(min_length=FEWEST_PLAYERS, max_length=30)]


class Board(Model):
    """The activity board's columns, each from the top, and what victory fields 0 to 11 pay."""

    columns: Annotated[tuple[Column, ...], Field(min_length=PAYDAY_EVERY, max_length=120)]
    victory: Annotated[tuple[Sum, ...], Field(min_length=CUP + 1, max_length=CUP + 1)]


_ASKS_NOTHING = {"at_least": None, "at_most": None, "most": False}


class Condition(Model):
    """One thing that a mission or a contract asks of a club."""

    stat: Annotated[Stat, Folded]
    at_least: Count | None = None
    at_most: Count | None = None
    # Strictly more than every rival.
    most: StrictBool = False

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        # A review goes on without a faulty value, which has been reported already.
        if all(getattr(self, key, True) is unset for key, unset in _ASKS_NOTHING.items()):
            raise BadInput("a condition needs at_least, at_most or most = true")
        return self


class Contract(Model):
    """It pays its bonus each payday. The conditions count only when it is signed."""

    bonus: Sum
    conditions: tuple[Condition, ...]


class Star(Model):
    """`value` is added to the dice, and `stamina` is how often the star may roll again in a duel."""

    role: Annotated[Literal["keeper", "defender", "attacker"], Folded]
    value: Small
    stamina: Small
    price: Sum
    wage: Sum


class ChanceCard(Model):
    """What the card adds to the club that draws it; a minus takes away."""

    cash: SignedSum = 0
    notes: SignedSum = 0
    goal_cards: Change = 0
    attack: Change = 0
    defence: Change = 0
    teamwork: Change = 0
    speed: Change = 0


class Edition(editions.Edition):
    """An edition of Goals'n'money. The deck has two copies of each of `missions`."""

    board: Board
    loans: Loans
    team: Team
    fields: Fields
    contracts: Annotated[tuple[Contract, ...], Field(max_length=20)] = ()
    pitch: Pitch
    stars: Annotated[ByWord[Star], Field(max_length=1000)]
    youths: Annotated[ByWord[Star], Field(max_length=1000)] = Field(default_factory=dict)
    missions: Annotated[ByWord[tuple[Condition, ...]], Field(min_length=1, max_length=1000)]
    chance: Annotated[ByWord[ChanceCard], Field(min_length=1, max_length=1000)]
    print: Print = Field(default_factory=Print)

    @cached_property
    def footballers(self) -> dict[str, Star]:
        """Both decks together: a youth who is owned counts as a star."""
        return self.stars | self.youths

    def column(self, round_: int) -> tuple[Kind, ...]:
        """The fields of a round's column; after the last comes the first (rule 7)."""
        return self.board.columns[(round_ - 1) % len(self.board.columns)]

    def things(self) -> Collection[str]:
        contracts = [f"contract-{number + 1}" for number in range(len(self.contracts))]
        return [*KINDS, *self.footballers, *self.missions, *self.chance, *contracts, *self.pitch.passes]

    def requirements(self) -> Checks:
        return self._board_problems(), self._team_problems(), self._deck_problems(), self._pitch_problems()

    def standards(self) -> Checks:
        # It needs this module's names, and only a review needs it.
        from tarsas.games.goals.rules.attainable import unmeetable

        yield self._print_problems()
        yield from unmeetable(self)

    def advice(self) -> Checks:
        return self.pitch.dead_ends(), self.pitch.overlaps()

    def meant_for(self) -> int:
        return max(map(len, self.board.columns))

    def problems_for(self, players: int) -> Iterator[str]:
        for number, column in enumerate(self.board.columns):
            if len(column) < players:
                cause = Phrase(
                    "column {number} has {rows} rows, too few for {players} players",
                    number=number + 1,
                    rows=len(column),
                    players=players,
                )
                yield at("board.columns", cause, Phrase("give it a row for each player"), number)
        if (cards := COPIES_OF_A_MISSION * len(self.missions)) < players:
            cause = Phrase(
                "there are {cards} cards, too few for {players} players", cards=cards, players=players
            )
            yield at("missions", cause, Phrase("add a mission for every two players"))

    def _board_problems(self) -> Iterator[str]:
        columns = self.board.columns
        if len(columns) % PAYDAY_EVERY:
            cause = Phrase("there are {count}, which is not a multiple of 3", count=len(columns))
            yield at("board.columns", cause, Phrase("add or take away columns, so that the last is a payday"))
        if not any(kind in ("match", "joker") for column in columns for kind in column):
            cause = Phrase("no field allows a match, so nobody could win")
            yield at("board.columns", cause, Phrase("add a “match” or a “joker”"))

    def _team_problems(self) -> Iterator[str]:
        if self.team.start_level > self.team.top_level:
            hint = Phrase("make it {most} or less", most=self.team.top_level)
            yield at("team.start_level", Phrase("it is above top_level"), hint)

    def _deck_problems(self) -> Iterator[str]:
        if len(self.stars) < (size := self.fields.market.size):
            cause = Phrase(
                "there are {count}, too few to fill a market of {size}", count=len(self.stars), size=size
            )
            yield at("stars", cause, Phrase("add stars, or lower fields.market.size"))
        for card in self.youths:
            if card in self.stars:
                cause = Phrase("the stars have a card of that name too")
                yield at(f"youths.{card}", cause, Phrase("rename one of them"))

    def _pitch_problems(self) -> Iterator[str]:
        yield from self.pitch.problems()

    def _print_problems(self) -> Iterator[str]:
        yield from self.print.problems()
