"""Kocka Burger in numbers."""

from collections.abc import Iterator
from typing import Any, cast

from tarsas.core.game import Setup
from tarsas.core.moves import SKIP
from tarsas.games.burger.rules.board import DIE
from tarsas.games.burger.rules.diner import COUNTER_ROWS, WAITING_ROWS, Cards, Diner
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.moving import ROLLS
from tarsas.games.burger.rules.view import View
from tarsas.spec.encoding import Encoding, Segment, among, one_hot, squashed

USUAL_CARDS_OF_A_KIND = 2
USUAL_GUESTS_SERVED = 3


def _diner(setup: Setup[Any]) -> Diner:
    return cast(Edition, setup.edition).diner


def choices(setup: Setup[Any]) -> Iterator[str]:
    diner = _diner(setup)
    yield SKIP
    yield from (f"move {field}" for field in diner.board.fields)
    yield from diner.calls
    for seat in range(len(setup.names)):
        yield f"stop {seat}"
        yield from (f"steal {seat} {kind}" for kind in diner.board.kinds)
    for trades in diner.trades.values():
        yield from trades


def draws(setup: Setup[Any]) -> Iterator[str]:
    yield from ROLLS
    yield from _diner(setup).deals.values()


def observe(setup: Setup[Any], view: View) -> Iterator[Segment]:
    diner, seats = _diner(setup), range(len(setup.names))
    dearest = max(diner.prices.values())

    def cards(held: Cards) -> list[float]:
        return [squashed(held.get(kind, 0), USUAL_CARDS_OF_A_KIND) for kind in diner.board.kinds]

    def guest(name: str | None) -> list[float]:
        if name is None:
            return [0.0, 0.0, *cards({})]
        return [1.0, squashed(diner.prices[name], dearest), *cards(diner.orders[name])]

    yield "phase", one_hot(view["phase"], setup.rules.phases)
    yield "turn", one_hot(view["turn"], seats)
    yield "roll", one_hot(view["roll"], DIE)
    for seat, player in enumerate(view["players"]):
        yield f"player_{seat}.at", one_hot(player["at"], diner.board.fields)
        yield f"player_{seat}.hand", cards(player["hand"])
        yield f"player_{seat}.served", [squashed(len(player["served"]), USUAL_GUESTS_SERVED)]
        yield f"player_{seat}.revenue", [squashed(player["revenue"], USUAL_GUESTS_SERVED * dearest)]
    guests = view["guests"]
    for column in diner.columns:
        row = next((row for row in COUNTER_ROWS if f"{row}{column}" in guests), None)
        yield f"till_{column}.row", one_hot(row, COUNTER_ROWS)
        yield f"till_{column}.counter", guest(guests.get(f"{row}{column}"))
        for place in WAITING_ROWS:
            yield f"till_{column}.{place}", guest(guests.get(f"{place}{column}"))
    served = [name for player in view["players"] for name in player["served"]]
    yield "dealt", among([*guests.values(), *view["left"], *served], diner.orders)
    yield "to_come", [view["to_come"] / len(diner.orders)]


ENCODING = Encoding(choices, draws, observe)
