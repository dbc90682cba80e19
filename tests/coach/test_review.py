"""A review's arithmetic, and what its verdicts and a hint may know."""

import pytest

import tarsas
from tarsas.coach.hints import hint
from tarsas.coach.review import Rating, Review, Verdict, weigh
from tests.support.decisions import CLUB, NO_AUCTION


def test_luck_is_what_chance_did_and_its_share_counts_swings_either_way():
    steps = [(0.5, None), (0.7, 0), (0.6, None), (0.5, 1), (0.9, None)]
    review = Review([Rating((first, 1 - first), mover) for first, mover in steps])
    assert (review.luck(0), review.luck(1)) == pytest.approx((0.1, -0.1))
    assert review.share_of_luck() == pytest.approx(0.3 / 0.8)
    assert review.decisions() == [1, 3]


def test_the_costliest_are_a_seats_own_three_worst_that_cost_anything():
    costs = [(0, 0.02), (1, 0.5), (0, 0.3), (0, 0.01), (0, 0.1), (1, 0.0001)]
    review = Review(verdicts=[Verdict(n, seat, "", 0.4, 0.4 + cost) for n, (seat, cost) in enumerate(costs)])
    assert [[verdict.made for verdict in review.costliest(seat)] for seat in (0, 1)] == [[2, 4, 0], [1]]


def test_neither_a_hint_nor_a_verdict_depends_on_a_rivals_mission():
    def told(mission):
        clubs = [CLUB, {"victory": 5, "cash": 120_000, "mission": mission}, {}]
        game = tarsas.new_game(
            "goals", ["Anna", "Béla", "Cili"], "reference", None, {"round": 2, "players": clubs}
        )
        for move in NO_AUCTION:
            game.play(move)
        advice = hint(game, 1, "en")
        game.play("go 1")
        return advice, weigh(game, [len(NO_AUCTION)])

    assert told("tycoon") == told("academy")
