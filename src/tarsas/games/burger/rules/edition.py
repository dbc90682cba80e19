"""An edition of Kocka Burger, and what it must satisfy."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from tarsas.core import editions
from tarsas.core.editions import MOST_COPIES, Checks, Copies
from tarsas.core.errors import Phrase, quoted, suggestion
from tarsas.core.models import ByWord, Count, Model, Word
from tarsas.core.problems import at
from tarsas.games.burger.rules.board import NO_FIELD, ROWS, TILL, Board, is_ingredient, read_grid
from tarsas.games.burger.rules.diner import GUESTS_A_TILL, Diner
from tarsas.games.burger.rules.grid_problems import MOST_COLUMNS, grid_problems, traps

FieldName = Annotated[StrictStr, AfterValidator(lambda name: name.strip().upper())]


def _in_columns(text: str) -> str:
    """A grid in one spelling, however it was typed."""
    # Word processors and chats turn a lone hyphen into a dash.
    grid = read_grid(re.sub("[–—−]", NO_FIELD, unicodedata.normalize("NFC", text)))
    if len(grid) > len(ROWS) or any(len(row) > MOST_COLUMNS for row in grid):
        return text
    widths = [max(map(len, column)) for column in zip_longest(*grid, fillvalue="")]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in grid)


class Layout(Model):
    """The kitchen. `grid` has a line for each row: "." is plain, "-" no field, and other words ingredients,
    but for START, STOP and TILL. The exits are plain fields, such as B2."""

    grid: Annotated[str, AfterValidator(_in_columns)]
    start_exit: FieldName
    stop_exit: FieldName


class Dish(Model):
    """Its price in forints, and the ingredient cards that it needs, with repeats."""

    price: Count
    needs: Annotated[tuple[Word, ...], Field(min_length=1, max_length=30)]


class Supply(Model):
    """How many single and double cards of an ingredient are printed. Change needs a single one."""

    singles: Annotated[StrictInt, Field(ge=1, le=MOST_COPIES)] | None = None
    doubles: Copies | None = None


class Print(Supply):
    """The printed cards of each ingredient, and the exceptions. It changes nothing in play."""

    ingredients: ByWord[Supply] = Field(default_factory=dict)


class Edition(editions.Edition):
    """An edition of Kocka Burger. Each of `guests` is the list of dishes that the guest orders."""

    board: Layout
    menu: ByWord[Dish]
    guests: Annotated[
        ByWord[Annotated[tuple[Word, ...], Field(min_length=1, max_length=10)]], Field(max_length=1000)
    ]
    print: Print = Field(default_factory=Print)

    @cached_property
    def floor(self) -> Board:
        return Board(read_grid(self.board.grid), self.board.start_exit, self.board.stop_exit)

    @cached_property
    def diner(self) -> Diner:
        dishes = {guest: [self.menu[name] for name in order] for guest, order in self.guests.items()}
        return Diner(
            self.floor,
            orders={
                guest: dict(Counter(k for dish in order for k in dish.needs))
                for guest, order in dishes.items()
            },
            prices={guest: sum(dish.price for dish in order) for guest, order in dishes.items()},
        )

    def things(self) -> Collection[str]:
        return [*self._kinds, *self.menu, *self.guests]

    def requirements(self) -> Checks:
        return self._board_problems(), self._order_problems(), self._recipe_problems(), self._deck_problems()

    def standards(self) -> Checks:
        return self._print_problems(), self._traps()

    def advice(self) -> Checks:
        return self._idle_dishes(), self._lookalikes()

    @cached_property
    def _cells(self) -> list[str]:
        return [cell for row in read_grid(self.board.grid) for cell in row]

    @cached_property
    def _kinds(self) -> dict[str, None]:
        """The ingredients, even of a grid that makes no floor."""
        return dict.fromkeys(sorted(filter(is_ingredient, self._cells)))

    @cached_property
    def _ordered(self) -> set[str]:
        return {dish for order in self.guests.values() for dish in order}

    def _board_problems(self) -> Iterator[str]:
        yield from grid_problems(read_grid(self.board.grid), self.board.start_exit, self.board.stop_exit)

    def _traps(self) -> Iterator[str]:
        if not any(self._board_problems()):
            yield from traps(self.floor)

    def _order_problems(self) -> Iterator[str]:
        for guest, order in self.guests.items():
            for dish in dict.fromkeys(order):
                if dish not in self.menu:
                    cause = Phrase("{dish} is not on the menu", dish=quoted(dish))
                    yield at(f"guests.{guest}", cause, suggestion(dish, self.menu))

    def _recipe_problems(self) -> Iterator[str]:
        for name, dish in self.menu.items():
            for kind in dict.fromkeys(dish.needs if name in self._ordered else ()):
                if kind not in self._kinds:
                    yield self._no_such_ingredient(f"menu.{name}", kind, "needs")

    def _deck_problems(self) -> Iterator[str]:
        if len(self.guests) < (first_deal := GUESTS_A_TILL * self._cells.count(TILL)):
            cause = Phrase(
                "the first deal takes {deal} guests, but there are only {count}",
                deal=first_deal,
                count=len(self.guests),
            )
            yield at("guests", cause, Phrase("add guests, or take a till away"))

    def _print_problems(self) -> Iterator[str]:
        for kind in self.print.ingredients:
            if kind not in self._kinds:
                yield self._no_such_ingredient("print.ingredients", kind, kind)

    def _no_such_ingredient(self, place: str, kind: str, entry: str) -> str:
        cause = Phrase("no field gives {kind}", kind=quoted(kind))
        return at(place, cause, suggestion(kind, self._kinds), entry)

    def _lookalikes(self) -> Iterator[str]:
        for kind in self._kinds:
            symbol = self._symbol(kind)
            others = [other for other in self._kinds if other != kind and self._symbol(other) == symbol]
            if others and symbol != kind:
                cause = Phrase("{kind} has this symbol too", kind=quoted(others[0]))
                yield at(f"labels.{kind}.symbol", cause, Phrase("pick another, or leave it out"))

    def _symbol(self, kind: str) -> str:
        return (kind in self.labels and self.labels[kind].symbol) or kind

    def _idle_dishes(self) -> Iterator[str]:
        for name in self.menu:
            if name not in self._ordered:
                yield at(
                    f"menu.{name}", Phrase("no guest orders it"), Phrase("give it to one, or take it out")
                )
