"""An edition's terms: what loans, levels and the activity board's fields cost and pay."""

from typing import Annotated

from pydantic import Field, StrictInt

from tarsas.core.models import Model
from tarsas.games.goals.rules.money import Sum

Small = Annotated[StrictInt, Field(ge=0, le=100)]
Percentage = Annotated[StrictInt, Field(ge=0, le=1000)]


class Loans(Model):
    """The instalment as a percentage of the notes held, and the most notes that one may choose to hold."""

    instalment_percent: Percentage
    credit_limit: Sum | None = None


class Team(Model):
    """The levels of team attack and defence, and the price of one."""

    start_level: Small
    top_level: Small
    level_price: Sum


class Income(Model):
    """What the income field pays."""

    amount: Sum


class Tv(Model):
    """The TV field pays a base sum, and a sum for each star owned."""

    base: Sum
    per_star: Sum


class Stadium(Model):
    """A level's price, the gate money (`base` and `per_level`), and what a level adds to each payday."""

    price: Sum
    top_level: Small
    base: Sum
    per_level: Sum
    payday_per_level: Sum


class Youth(Model):
    """What a draw from the youth deck costs."""

    fee: Sum


class Market(Model):
    """How many stars lie face up, and the opening bid and sale price as percentages of a star's price."""

    size: Small
    opening_bid_percent: Percentage
    sale_percent: Percentage


class Fields(Model):
    """The sums on the activity board's fields."""

    income: Income
    tv: Tv
    stadium: Stadium
    youth: Youth
    market: Market
