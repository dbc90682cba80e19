import math
from random import Random

import pytest

from tarsas.lab.estimates import Histogram, Ratio, student
from tarsas.lab.flukes import mean_fluke, share_fluke


def ratio(games):
    return sum((Ratio.of_a_game(*game) for game in games), Ratio())


def histogram(values):
    made = Histogram()
    for value in values:
        made.add_game([value])
    return made


@pytest.mark.parametrize(("degrees", "point"), [(1, 12.706), (5, 2.571), (10, 2.228), (100, 1.984)])
def test_students_points_are_those_of_the_tables(degrees, point):
    assert student(degrees) == pytest.approx(point, rel=0.002)


def test_one_case_a_game_gives_the_textbook_intervals():
    assert ratio([(1, 1)] * 90 + [(0, 1)] * 10).share() == pytest.approx((0.9, 0.8256, 0.9448, 100), abs=1e-4)
    assert ratio((n, 1) for n in (2, 4, 6, 8, 10)).mean() == pytest.approx((6, 2.074, 9.926, 5), abs=1e-3)


def test_cases_that_always_agree_within_a_game_count_as_one():
    assert ratio([(10, 10), (0, 10)] * 20).share() == ratio([(1, 1), (0, 1)] * 20).share()


def test_intervals_cover_the_truth_when_games_differ_among_themselves():
    rng, shares, means = Random(1), 0, 0
    for _ in range(300):
        games = [(rng.uniform(0, 0.6), rng.randint(1, 12)) for _ in range(30)]
        sums = ratio((sum(rng.random() < odds for _ in range(cases)), cases) for odds, cases in games)
        shares += sums.share().low <= 0.3 <= sums.share().high
        means += sums.mean().low <= 0.3 <= sums.mean().high
    assert 275 <= shares <= 295 and 275 <= means <= 295


def test_the_interval_of_a_median_runs_between_the_binomials_ranks():
    assert histogram(range(1, 101)).quantile(0.5) == (50, 40, 61, 100)


def test_too_few_games_leave_an_end_open():
    assert ratio([(3, 1)]).mean() == (3, 0, math.inf, 1)
    assert histogram(range(1, 6)).quantile(0.5) == (3, 0, math.inf, 5)
    # 0.95 ** 72 is the first power under 2.5%.
    assert [histogram(range(n)).quantile(0.95).high for n in (71, 72)] == [math.inf, 71]


def test_a_shares_fluke_is_the_binomials_tail_on_its_own_side():
    assert share_fluke(0.7, 10, 0.3) == pytest.approx(0.010592, abs=1e-6)
    assert share_fluke(0.3, 10, 0.7) == pytest.approx(0.010592, abs=1e-6)
    assert share_fluke(0.51, 10_000, 0.5) == pytest.approx(0.0233, abs=1e-4)
    assert share_fluke(0.1, 10, 0) == 0


@pytest.mark.parametrize(
    ("errors", "degrees", "tail"), [(2.228, 10, 0.025), (4.587, 10, 0.0005), (3.46, 60, 0.0005)]
)
def test_a_means_fluke_is_students_tail(errors, degrees, tail):
    assert mean_fluke(errors, degrees) == pytest.approx(tail, rel=0.1)


def test_a_value_on_the_bound_does_not_count_against_a_median():
    values = histogram([13] * 4 + [20] * 2 + [24] * 4)
    assert values.quantile_fluke(0.5, 13) == values.quantile_fluke(0.5, 24) == pytest.approx(386 / 1024)


def test_a_histogram_stays_small_whatever_the_values():
    rng = Random(1)
    assert len(histogram(rng.randrange(10**6, 10**7) for _ in range(5000)).counts) <= 901
