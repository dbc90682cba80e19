"""Every kind of decision can be made by clicking, and makes the move that its control says."""

import re

import pytest

from tarsas.games import all_games, begin, find_game
from tarsas.games.goals.decisions import BY_PHASE
from tests.support.decisions import DECISIONS
from tests.support.seeding import seed_table, stored_moves

RAW_MOVE = re.compile(r"\b(skip|go \d|(bid|borrow|redeem) \d|(gk|df|fw|yo|g|c)\d\d?)\b")
# The quick run clicks through every third.
SOME_QUICK = [pytest.param(it, marks=[pytest.mark.full] if n % 3 else []) for n, it in enumerate(DECISIONS)]


@pytest.mark.parametrize("decision", SOME_QUICK, ids=lambda decision: decision.name)
def test_a_decision_is_made_with_its_own_control(decision, screen, server):
    table = seed_table(server.db, decision.game, decision.players, decision.position, decision.moves)
    screen.open(table)
    assert not RAW_MOVE.search(screen.page.inner_text("#bar"))
    assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for name in decision.clicks:
        screen.press(name)
    assert stored_moves(server.db, table)[len(decision.moves)] == decision.move


def test_the_decisions_tried_are_all_that_a_person_can_be_asked():
    tried = {game: set() for game in all_games()}
    for decision in DECISIONS:
        spec = find_game(decision.game)
        game = begin(spec.setup(spec.shipped_edition("reference"), decision.players, None, decision.position))
        for move in decision.moves:
            game.play(move)
        tried[decision.game].add(game.view()["phase"])
    assert tried == {"burger": {"trade", "move", "meet", "trade-on-arrival"}, "goals": set(BY_PHASE)}


def test_a_second_copy_of_a_card_takes_the_other_cards_place_in_a_trade(screen, server):
    trade = next(decision for decision in DECISIONS if decision.name == "trade")
    table = seed_table(server.db, trade.game, trade.players, trade.position)
    screen.open(table).press("Bun")
    screen.press("Coffee")
    screen.page.locator("#bar").get_by_role("button", name="Bun").nth(1).click()
    screen.settle().press("Patty")
    assert stored_moves(server.db, table)[0] == "trade bun bun patty"
