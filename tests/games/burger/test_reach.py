"""The bitboard search against a plain one, written from rules 10–16 with no use of the engine's tables."""

from random import Random

import pytest

from tests.support.kitchen import SMALL_DINER, kitchen
from tests.support.playing import edition_data

# Fields at both edges, holes, a till in the middle, and one exit for both corners.
ODD_DINER = SMALL_DINER | {
    "board": {
        "grid": """
            .     .  tea  cake  .  .     .
            .     -  .    .     -  .     tea
            START .  .    TILL  .  .     .
            STOP  .  -    .     .  .     .
            .     .  .    .     -  TILL  .
            cake  .  .    .     .  .     .
        """,
        "start_exit": "C2",
        "stop_exit": "C2",
    }
}


def floor_of(board):
    rows = [line.split() for line in board["grid"].strip().splitlines()]
    cells = {f"{'ABCDEF'[r]}{c + 1}": cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    return {field: cell for field, cell in cells.items() if cell not in ("-", "START", "STOP")}


def beside(field, board, floor):
    if field in ("START", "STOP"):
        return [board[f"{field.lower()}_exit"]]
    row, column = ord(field[0]), int(field[1:])
    near = [f"{chr(row + down)}{column + right}" for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    return [other for other in near if other in floor] + ["START"] * (field == board["start_exit"])


def plain_search(board, origin, roll, rivals, tills_served):
    floor = floor_of(board)
    distance, waiting = {origin: 0}, [origin]
    for field in waiting:
        if field == origin or (field not in rivals and floor.get(field) != "TILL"):
            for other in beside(field, board, floor):
                if other not in distance:
                    distance[other] = distance[field] + 1
                    waiting.append(other)
    ingredients = {field for field, cell in floor.items() if cell not in (".", "TILL")}
    return {
        field
        for field, steps in distance.items()
        if 0 < steps <= roll
        and (roll - steps) % 2 == 0
        and not (origin in ingredients and field in ingredients)
        and (floor.get(field) != "TILL" or field in tills_served)
    }


@pytest.mark.parametrize("changes", [None, SMALL_DINER, ODD_DINER], ids=["reference", "small", "odd"])
def test_reach_agrees_with_a_plain_search(changes, full):
    data, rng = edition_data("burger", changes), Random(1)
    board, floor = data["board"], floor_of(data["board"])
    tills = [field for field, cell in floor.items() if cell == "TILL"]
    hand = {cell: 9 for cell in floor.values() if cell not in (".", "TILL")}
    for _ in range(5000 if full else 400):
        origin, roll = rng.choice([*floor, "START", "STOP"]), rng.randint(1, 6)
        near = sorted(plain_search(board, origin, 2, (), tills) | plain_search(board, origin, 3, (), tills))
        rivals = rng.choices(near, k=rng.randint(1, 4))
        served = [till for till in tills if rng.random() < 0.7]
        places = [f"{'G' if till in served else 'K'}{till[1:]}" for till in tills]
        guests = dict(zip(places, data["guests"], strict=False))
        me = {"at": origin, "hand": hand}
        game = kitchen(me, *rivals, guests=guests, changes=changes, options={"stop": "gentle"})
        if origin == "START":
            game.play("skip")
        # Stop straight after the roll, so that a forced move is listed too.
        next(game.steps(f"roll {roll}"))
        listed = [move.removeprefix("move ") for move in game.legal() if move.startswith("move")]
        expected = plain_search(board, origin, roll, rivals, served)
        assert sorted(listed) == sorted(expected), (origin, roll, rivals, served)
