"""The classic edition is the rulebook's game of gathering. Its balance is the lab's to measure."""

from fractions import Fraction
from itertools import pairwise

import pytest

import tarsas
from tarsas.games.burger import SPEC
from tarsas.games.burger.art.rulebook import first_queues, regular

CLASSIC = SPEC.shipped_edition("classic")
ORDERS = list(CLASSIC.guests.values())
CARDS = {guest: sum(order.values()) for guest, order in CLASSIC.diner.orders.items()}
DRINKS = {"cola", "light-cola", "coffee"}


def has_burger(order):
    return any(dish.endswith("burger") for dish in order)


def test_it_is_the_default():
    assert tarsas.new_game("burger", ["Anna", "Béla"]).setup.edition == CLASSIC


@pytest.mark.parametrize("name", ["house", "reference"])
def test_it_keeps_the_board_and_the_ids_of_a_released_edition(name):
    released = SPEC.shipped_edition(name)
    assert CLASSIC.board == released.board
    assert list(CLASSIC.guests) == list(released.guests)
    assert set(CLASSIC.menu) == set(released.menu)


def test_at_least_half_the_guests_want_a_burger():
    assert 2 * sum(map(has_burger, ORDERS)) >= len(ORDERS)


def test_ten_guests_want_the_rulebooks_hamburger():
    assert sorted(CLASSIC.menu["hamburger"].needs) == ["bun", "ketchup", "lettuce", "mustard", "patty"]
    assert sum("hamburger" in order for order in ORDERS) >= 10


def test_twenty_guests_want_food_and_a_drink():
    assert sum(bool(DRINKS & set(order) and set(order) - DRINKS) for order in ORDERS) >= 20


def test_a_few_guests_want_one_card_for_those_who_count_guests():
    assert 1 <= [*CARDS.values()].count(1) <= 6


def test_no_longer_order_pays_less_for_a_card():
    rates = sorted((cards, Fraction(CLASSIC.diner.prices[guest], cards)) for guest, cards in CARDS.items())
    assert all(rate <= next_rate for (_, rate), (_, next_rate) in pairwise(rates))


def test_every_dish_and_ingredient_is_wanted_and_some_order_takes_a_double_card():
    needs = CLASSIC.diner.orders.values()
    assert {dish for order in ORDERS for dish in order} == set(CLASSIC.menu)
    assert {kind for order in needs for kind in order} == set(CLASSIC.floor.kinds)
    assert any(2 in order.values() for order in needs)


def test_like_orders_are_spread_through_the_deck_and_between_men_and_women():
    assert all(order != following for order, following in pairwise(ORDERS))
    for guests in (ORDERS[::2], ORDERS[1::2]):
        assert sum(map(has_burger, guests)) >= 12
        assert sum("hamburger" in order for order in guests) >= 4


def test_the_rules_page_shows_a_hamburger_and_a_mixed_first_deal():
    assert CLASSIC.guests[regular(CLASSIC)] == ("hamburger",)
    dealt = {guest for queue in first_queues(CLASSIC) for guest in queue}
    assert len(dealt) == 12 and {CARDS[guest] for guest in dealt} >= {1, 3, 5}
    assert {list(CARDS).index(guest) % 2 for guest in dealt} == {0, 1}
