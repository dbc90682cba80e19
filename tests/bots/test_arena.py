from collections import Counter
from fractions import Fraction

import pytest

from tarsas.bots.arena import Outcome, new_contest
from tarsas.bots.tally import Tally


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_each_entrant_takes_each_seat_equally_often(seats):
    contest = new_contest("goals", ["random"] * seats, seed=1)
    taken = Counter(pair for number in range(3 * seats) for pair in enumerate(contest.seating(number)))
    assert list(taken.values()) == [3] * seats**2


def test_an_entrant_does_not_always_follow_the_same_rival():
    contest = new_contest("burger", ["random"] * 3, seed=1)
    seatings = map(contest.seating, range(30))
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2}


def test_a_win_goes_to_the_entrant_whatever_its_seat():
    contest = new_contest("burger", ["random", "easy"], seed=1)
    assert [contest.outcome(number).winners for number in range(4)] == [(1,)] * 4


def test_each_seed_and_number_is_a_game_of_its_own():
    def moves(seed, number):
        return tuple(new_contest("burger", ["random"] * 2, seed, max_moves=30).play(number).moves())

    assert moves(1, 0) == moves(1, 0)
    assert len({moves(seed, number) for seed in (1, 2) for number in (0, 1, 2)}) == 6


def test_a_shared_win_is_split_and_an_unfinished_game_gives_none():
    tally = Tally(3, [Outcome((0,), 10), Outcome((0, 1, 2), 30), Outcome((0, 1), 20), Outcome((), 99)])
    assert (tally.games, tally.unfinished) == (4, 1)
    assert tally.wins == [Fraction(11, 6), Fraction(5, 6), Fraction(1, 3)]
    assert (tally.length(0.5), tally.length(1)) == (20, 30)


def test_the_interval_is_wilsons():
    tally = Tally(2, [Outcome((0,), 1)] * 90 + [Outcome((1,), 1)] * 10)
    assert tally.interval(0) == pytest.approx((0.8256, 0.9448), abs=1e-4)
