"""What the report on Kocka Burger shows, and what a good edition aims for."""

from collections.abc import Mapping, Sequence
from functools import partial

from tarsas.games.burger.lab.watcher import TURNS_FOLLOWED
from tarsas.games.burger.press import supply
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.study import Aim, Measure
from tarsas.words.voice import Voice

# By the number of players, the own turn by which half of them should have served.
FIRST_GUEST_BY = {2: 15, 3: 17, 4: 18, 5: 20}


def measures(edition: Edition) -> Mapping[str, Sequence[Measure]]:
    words, prices = Lexicon(edition, Voice()), edition.diner.prices
    kinds = {kind: words.food(kind) for kind in edition.floor.kinds}
    guests = {guest: f"{guest}: {price:,} Ft, {words.order(guest)}" for guest, price in prices.items()}
    return {
        "The course of a game": COURSE,
        "Ingredient fields": _fields(kinds),
        "Guests": _guests(guests),
        "The printed kit": _kit(edition, kinds),
    }


COURSE = (
    Measure(
        "turns",
        "median",
        "Turns for each player",
        "The median of the finished games.",
        "Each player gets {}.",
        unit="turns",
        scope="each",
        form="{:,.0f}",
    ),
    Measure(
        "first-guest",
        "median",
        "A player's first guest",
        "The median own turn on which it is served, of the players who serve any.",
        "Serving a first guest takes a player {}.",
        Aim(
            "15 turns at most with two players, rising to 20 with five",
            high=lambda item, players: FIRST_GUEST_BY[players],
        ),
        unit="turns",
        scope="each",
        form="{:,.0f}",
    ),
    Measure(
        "no-guest",
        "share",
        "Someone serves no guest",
        "Of the finished games.",
        "Someone serves no guest in {} of the games.",
        Aim("under 10%", high=0.1),
    ),
    Measure(
        "walk-outs",
        "mean",
        "Guests who walk out",
        "In a finished game.",
        "{} guests a game walk out unserved.",
    ),
    Measure(
        "deeds",
        "mean",
        "Meetings and trades",
        "In a finished game.",
        items={"steal": "Cards stolen", "stop": "Rivals sent to STOP", "trade": "Trades"},
    ),
    Measure(
        "takings",
        "mean",
        "Takings over time",
        "A player's mean, in the games that last so long.",
        items={str(turn): f"Turn {turn}" for turn in TURNS_FOLLOWED},
        scope="each",
        form="{:,.0f} Ft",
        along="Own turn",
    ),
)


def _fields(kinds: Mapping[str, str]) -> list[Measure]:
    by_kind = partial(Measure, items=kinds, scope="all")
    return [
        by_kind(
            "field-visits",
            "mean",
            "Cards fetched",
            "From the ingredient's fields, by all players in a game.",
            "Cards fetched in a game, for each ingredient: {}.",
            Aim("one or more of each", low=1),
        ),
        by_kind(
            "field-worth",
            "edge",
            "The worth of a field",
            "The wins of whoever fetched a card there, in points above a fair share.",
            "Of the ingredients, players win {}.",
        ),
    ]


def _guests(guests: Mapping[str, str]) -> list[Measure]:
    by_guest = partial(Measure, items=guests, scope="all")
    return [
        by_guest(
            "guest-served",
            "share",
            "Guests served",
            "The rest walk out.",
            "A guest's chance of being served is {}.",
            Aim("25% or more for each", low=0.25),
        ),
        by_guest(
            "guest-worth",
            "edge",
            "The worth of a guest",
            "The wins of whoever served them, in points above a fair share.",
        ),
    ]


def _kit(edition: Edition, kinds: Mapping[str, str]) -> list[Measure]:
    def in_the_kit(kind: str, players: int) -> int:
        singles, doubles = supply(edition, kind)
        return singles + 2 * doubles

    note = "In all hands at once. 95% of the games stay within it."
    paired = f"{note} Each hand holds as many double cards as it can."
    by_kind = partial(Measure, items=kinds, scope="each", form="{:,.0f}")
    return [
        by_kind(
            "cards-in-use",
            "peak",
            "Ingredients in use",
            note,
            "The most cards of one ingredient held at once are {}.",
            Aim("no more than the printed kit holds", high=in_the_kit),
        ),
        by_kind("singles-in-use", "peak", "Single cards in use", paired),
        by_kind("doubles-in-use", "peak", "Double cards in use", paired),
    ]
