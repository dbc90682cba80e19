"""Takes the README's pictures, from games between bots on the default editions.

usage: .tools/check/bin/python -m scripts.pictures
"""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

import tarsas
from tarsas.core.game import Game
from tarsas.games import find_game
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.web.visitor import COOKIE
from tests.support.programs import chromium
from tests.support.screen import Screen
from tests.support.seeding import DEVICE, bot, seed_table
from tests.support.server import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PERSON, *BOTS = NAMES = ["Anna", "Robi", "Csipi"]
HAMBURGER = 1300


def busy_kitchen(game: Game[Any]) -> bool:
    view, prices = game.view(), game.state.diner.prices
    called = [prices[guest] for place, guest in view["guests"].items() if place[0] in COUNTER_ROWS]
    return len(called) > 1 and max(called) >= HAMBURGER and len(view["guests"]) > 9 and len(game.legal()) > 9


def close_match(game: Game[Any]) -> bool:
    match, club = game.view()["match"], game.state.clubs[0]
    return bool(
        game.state.phase == "step"
        and match["duel"]
        and min(game.state.match.score) > 0
        and min(map(len, game.state.match.lineups)) > 3
        and club.teamwork
        and club.speed
    )


def moves_until(game_id: str, worth_a_picture: Callable[[Game[Any]], bool]) -> list[str]:
    """Of the first game that comes to such a moment, with the person to move."""
    for seed in count():
        game, dice, medium = tarsas.new_game(game_id, NAMES), Random(seed), tarsas.new_bot("medium", seed)
        moves: list[str] = []
        while game.actor is not None:
            if game.actor == 0 and worth_a_picture(game):
                return moves
            moves.append(game.draw(dice) if game.actor == "chance" else medium.choose(game))
            game.play(moves[-1])
    raise AssertionError("count() has no end")


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder) / "db") as server, sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium()).new_page(
            viewport={"width": 1280, "height": 800}, reduced_motion="reduce"
        )
        page.context.add_cookies([{"name": COOKIE, "value": DEVICE, "url": server.url}])
        for game_id, moment in {"burger": busy_kitchen, "goals": close_match}.items():
            moves, edition = moves_until(game_id, moment), find_game(game_id).shipped_edition()
            table = seed_table(server.db, game_id, [PERSON, *map(bot, BOTS)], moves=moves, edition=edition)
            Screen(page, server).open(table)
            page.screenshot(path=IMAGES / f"{game_id}.png")


if __name__ == "__main__":
    main()
