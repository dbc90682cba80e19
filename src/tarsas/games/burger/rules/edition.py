"""An edition of Kocka Burger, and what it must satisfy."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field, StrictStr, TypeAdapter, ValidationError

from tarsas.core import editions
from tarsas.core.errors import quoted, suggestion
from tarsas.core.models import ByWord, Count, Model, Word
from tarsas.games.burger.rules.board import NO_FIELD, PLAIN, ROWS, START, STOP, TILL, Board, read_grid
from tarsas.games.burger.rules.diner import GUESTS_A_TILL, Diner

MOST_COLUMNS = 30
MOST_INGREDIENTS = 40

FieldName = Annotated[StrictStr, AfterValidator(lambda name: name.strip().upper())]


class Layout(Model):
    grid: Annotated[str, AfterValidator(lambda grid: unicodedata.normalize("NFC", grid))]
    start_exit: FieldName
    stop_exit: FieldName


class Dish(Model):
    price: Count
    needs: Annotated[tuple[Word, ...], Field(min_length=1, max_length=30)]


class Edition(editions.Edition):
    board: Layout
    menu: ByWord[Dish]
    guests: Annotated[
        ByWord[Annotated[tuple[Word, ...], Field(min_length=1, max_length=10)]], Field(max_length=1000)
    ]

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

    def problems(self) -> Iterator[str]:
        if grid_problems := list(self._grid_problems()):
            yield from grid_problems
        else:
            yield from self._floor_problems()
            yield from self._guest_problems()

    def _grid_problems(self) -> Iterator[str]:
        grid = read_grid(self.board.grid)
        if not 1 <= len(grid) <= len(ROWS):
            yield f"board.grid: it has {len(grid)} rows, and needs 1 to 6, since the queues begin at G"
            return
        if len(grid[0]) > MOST_COLUMNS:
            yield f"board.grid: it has more than {MOST_COLUMNS} columns"
            return
        cells = {f"{ROWS[r]}{c + 1}": cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        for letter, row in zip(ROWS, grid, strict=False):
            if len(row) != len(grid[0]):
                yield f"board.grid: row {letter} has {len(row)} cells, but row A has {len(grid[0])}"
        for mark in (START, STOP, TILL):
            if mark not in cells.values():
                yield f"board.grid: it has no {mark}"
        word: TypeAdapter[str] = TypeAdapter(Word)
        for name, cell in cells.items():
            try:
                if cell not in (PLAIN, NO_FIELD):
                    word.validate_python(cell)
            except ValidationError:
                yield f"board.grid: {quoted(cell)} on {name} is no ingredient's name, nor “.” or “-”"
        for key, way_out in (("start_exit", self.board.start_exit), ("stop_exit", self.board.stop_exit)):
            if cells.get(way_out) != PLAIN:
                yield f"board.{key}: {quoted(way_out)} is not a plain field"

    def _floor_problems(self) -> Iterator[str]:
        floor = self.floor
        for column, tills in Counter(map(floor.column, floor.tills)).items():
            if tills > 1:
                yield f"board.grid: column {column} has {tills} tills, and may have one at most"
        if len(floor.kinds) > MOST_INGREDIENTS:
            yield f"board.grid: it has more than {MOST_INGREDIENTS} kinds of ingredient"
        reachable = floor.reachable()
        if cut_off := [field for field in floor.fields if field != STOP and field not in reachable]:
            yield f"board.grid: no pawn can reach {', '.join(cut_off)}"

    def _guest_problems(self) -> Iterator[str]:
        ordered = {}
        for guest, order in self.guests.items():
            for dish in order:
                if dish in self.menu:
                    ordered[dish] = self.menu[dish]
                else:
                    yield f"guests.{guest}: {quoted(dish)} is not on the menu; {suggestion(dish, self.menu)}"
        for name, recipe in ordered.items():
            for kind in dict.fromkeys(recipe.needs):
                if kind not in self.floor.kinds:
                    yield f"menu.{name}: no field gives {quoted(kind)}; {suggestion(kind, self.floor.kinds)}"
        if len(self.guests) < (first_deal := GUESTS_A_TILL * len(self.floor.tills)):
            yield f"guests: the first deal takes {first_deal} guests, but there are only {len(self.guests)}"
