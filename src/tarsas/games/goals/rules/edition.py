"""An edition of Goals'n'money, and what it must satisfy."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictBool, StrictInt, model_validator

from tarsas.core import editions
from tarsas.core.models import ByWord, Count, Folded, Model
from tarsas.games.goals.rules.money import SignedSum, Sum
from tarsas.games.goals.rules.pitch import Pitch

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

Small = Annotated[StrictInt, Field(ge=0, le=100)]
Change = Annotated[StrictInt, Field(ge=-1000, le=1000)]
Percentage = Annotated[StrictInt, Field(ge=0, le=1000)]
Column = Annotated[tuple[Annotated[Kind, Folded], ...], Field(min_length=FEWEST_PLAYERS, max_length=30)]


class Board(Model):
    columns: Annotated[tuple[Column, ...], Field(min_length=PAYDAY_EVERY, max_length=120)]
    victory: Annotated[tuple[Sum, ...], Field(min_length=CUP + 1, max_length=CUP + 1)]


class Loans(Model):
    instalment_percent: Percentage
    credit_limit: Sum | None = None


class Team(Model):
    start_level: Small
    top_level: Small
    level_price: Sum


class Income(Model):
    amount: Sum


class Tv(Model):
    base: Sum
    per_star: Sum


class Stadium(Model):
    price: Sum
    top_level: Small
    base: Sum
    per_level: Sum
    payday_per_level: Sum


class Youth(Model):
    fee: Sum


class Market(Model):
    size: Small
    opening_bid_percent: Percentage
    sale_percent: Percentage


class Fields(Model):
    income: Income
    tv: Tv
    stadium: Stadium
    youth: Youth
    market: Market


class Condition(Model):
    stat: Annotated[Stat, Folded]
    at_least: Count | None = None
    at_most: Count | None = None
    # Strictly more than every rival.
    most: StrictBool = False

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if self.at_least is None and self.at_most is None and not self.most:
            raise ValueError("a condition needs at_least, at_most or most = true")
        return self


class Contract(Model):
    bonus: Sum
    conditions: tuple[Condition, ...]


class Star(Model):
    role: Annotated[Literal["keeper", "defender", "attacker"], Folded]
    value: Small
    stamina: Small
    price: Sum
    wage: Sum


class ChanceCard(Model):
    cash: SignedSum = 0
    notes: SignedSum = 0
    goal_cards: Change = 0
    attack: Change = 0
    defence: Change = 0
    teamwork: Change = 0
    speed: Change = 0


class Edition(editions.Edition):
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

    @cached_property
    def footballers(self) -> dict[str, Star]:
        """Both decks together: a youth who is owned counts as a star."""
        return self.stars | self.youths

    def column(self, round_: int) -> tuple[Kind, ...]:
        """The fields of a round's column; after the last comes the first (rule 7)."""
        return self.board.columns[(round_ - 1) % len(self.board.columns)]

    def problems(self) -> Iterator[str]:
        columns = self.board.columns
        if len(columns) % PAYDAY_EVERY:
            yield f"board.columns: there are {len(columns)}, which is not a multiple of 3"
        if not any(kind in ("match", "joker") for column in columns for kind in column):
            yield "board.columns: no field allows a match, so nobody could win"
        if self.team.start_level > self.team.top_level:
            yield "team.start_level: it is above top_level"
        if len(self.stars) < self.fields.market.size:
            yield f"stars: there are {len(self.stars)}, too few to fill a market of {self.fields.market.size}"
        for card in self.youths:
            if card in self.stars:
                yield f"youths.{card}: the stars have a card of that name too"
        yield from self.pitch.problems()

    def problems_for(self, players: int) -> Iterator[str]:
        for number, column in enumerate(self.board.columns, 1):
            if len(column) < players:
                yield f"board.columns: column {number} has {len(column)} rows, too few for {players} players"
        if (cards := COPIES_OF_A_MISSION * len(self.missions)) < players:
            yield f"missions: there are {cards} cards, too few for {players} players"
