"""Puzzles of Kocka Burger: found at a glance, and proved three turns ahead, through 216 runs of the die."""

from collections.abc import Collection
from functools import partial
from random import Random
from typing import Any

from tarsas.core.game import Game
from tarsas.core.moves import word_of
from tarsas.games.burger.bots.judge import Judge
from tarsas.games.burger.bots.plays import ends
from tarsas.games.burger.rules.board import START
from tarsas.games.burger.rules.state import State
from training.puzzle_seam import Chances, Seam, Vein, beginners_moves

TURNS_AHEAD = 3
# Of the ways to finish the turn after one move, so many of the likeliest are followed.
ENDS_FOLLOWED = 2


def _position(game: Game[State]) -> dict[str, Any] | None:
    if game.state.phase != "roll":
        return None
    view = game.view(None)
    players = [{key: player[key] for key in ("at", "hand", "served")} for player in view["players"]]
    return {key: view[key] for key in ("turn", "guests", "left", "to_come")} | {"players": players}


def _rated(game: Game[State], turns: int) -> Chances:
    state, judge, place = game.state, Judge(game.state), len(game.state.at) + game.state.turn
    ways = [(move, end) for move in game.legal() for end in ends(state, move)]
    glanced = [rating[place] for rating in judge.rate([end for _, end in ways])]
    by_move: dict[str, list[tuple[float, State]]] = {}
    for chance, (move, end) in sorted(zip(glanced, ways, strict=True), key=lambda it: -it[0]):
        by_move.setdefault(move, []).append((chance, end))
    if not turns:
        return {move: own[0][0] for move, own in by_move.items()}
    return {
        move: max(rating[place] for rating in judge.rate([end for _, end in own[:ENDS_FOLLOWED]], turns))
        for move, own in by_move.items()
    }


def _search(game: Game[State], wanted: Collection[str]) -> Chances:
    return _rated(game, 0) if game.state.phase in ("move", "meet") else {}


def _prove(game: Game[State], found: Chances, rng: Random) -> Chances:
    return _rated(game, TURNS_AHEAD)


def _theme(game: Game[State], best: str, obvious: str) -> str | None:
    state, board, field = game.state, game.state.diner.board, word_of(best)
    if state.phase == "meet":
        # Why STOP beats a theft cannot be seen on the board, so it would be a guess.
        return "theft" if best.startswith("steal") else None
    if field in board.tills and best.startswith("move"):
        return None
    if word_of(obvious) in board.tills:
        return "patience"
    if (queue := state.diner.queue_called.get(best)) is not None:
        return "hurry" if state.queues[queue].at_counter else "call"
    if field in board.ingredients:
        return "card"
    if field == START:
        return "trade"
    # Anyone would catch a rival who is within reach.
    return None if field in state.at else "step"


VEINS = {
    "hurry": Vein(30, 800),
    "call": Vein(30, 650),
    "theft": Vein(12, 850),
    "card": Vein(40, 650),
    "trade": Vein(25, 900),
    "patience": Vein(38, 950),
    "step": Vein(35, 950),
}
SEAM = Seam((2, 2, 3), VEINS, _position, _search, _prove, _theme, partial(beginners_moves, asked=32))
