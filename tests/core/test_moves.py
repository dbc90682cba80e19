"""A lazy run of sums behaves as the list that it stands for."""

import pytest

from tarsas.core.moves import amounts

LAZY = amounts(("bet dark", "bet light"), range(2000, 4001, 1000), ("skip",))
WRITTEN = [*(f"bet {side} {stake}" for side in ("dark", "light") for stake in (2000, 3000, 4000)), "skip"]


def test_it_lists_and_indexes_like_a_list():
    assert (list(LAZY), list(reversed(LAZY)), list(LAZY[1:6:2])) == (WRITTEN, WRITTEN[::-1], WRITTEN[1:6:2])
    assert [LAZY[index] for index in range(-7, 7)] == WRITTEN * 2
    assert [(LAZY.index(move), LAZY.count(move)) for move in WRITTEN] == [(index, 1) for index in range(7)]


@pytest.mark.parametrize("index", [7, -8])
def test_an_index_past_the_end_is_an_index_error(index):
    with pytest.raises(IndexError):
        LAZY[index]


@pytest.mark.parametrize(
    "stake",
    ["1000", "2500", "5000", "02000", "+2000", "2_000", "٢٠٠٠", "²", "", "9" * 5000],
    ids=lambda stake: stake[:9],
)
def test_a_sum_has_one_spelling(stake):
    assert f"bet dark {stake}" not in LAZY
    with pytest.raises(ValueError, match="not a legal move"):
        LAZY.index(f"bet dark {stake}")


def test_with_no_sums_only_the_other_moves_are_left():
    assert list(amounts(("bid",), range(1000, 1, 1000), ("skip",))) == ["skip"]
