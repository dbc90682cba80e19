import pytest

from tarsas.search.expectimax import Chance, Leaf, MaxNode, leaves, solve


def as_written(positions):
    return positions


def test_each_seat_takes_what_is_best_for_itself():
    reply = MaxNode(1, {"kind": Leaf((9, 1, 0)), "selfish": Leaf((0, 2, 8))})
    root = MaxNode(0, {"trust": reply, "safe": Leaf((3, 3, 4))})
    assert solve(root, as_written) == (3, 3, 4)
    assert (root.best(), reply.best()) == ("safe", "selfish")


def test_of_equal_moves_the_first_is_taken():
    root = MaxNode(0, {"first": Leaf((1, 0)), "second": Leaf((1, 5))})
    solve(root, as_written)
    assert root.best() == "first"


def test_chance_averages_by_weight_and_the_leaves_share_out_its_odds():
    win, loss = Leaf((1, 0)), Leaf((0, 1))
    root = Chance([(3, MaxNode(0, {"lose": Leaf((0, 1)), "win": win})), (1, loss)])
    assert solve(root, as_written) == pytest.approx([0.75, 0.25])
    assert leaves(root) == [(0.75, win), (0.25, loss)]


def test_all_the_leaves_are_valued_in_one_call():
    calls = []

    def evaluate(positions):
        calls.append(len(positions))
        return positions

    solve(MaxNode(0, {str(n): Chance([(1, Leaf((n,))), (1, Leaf((-n,)))]) for n in range(5)}), evaluate)
    assert calls == [10]


def test_a_leaf_that_two_ways_lead_to_is_valued_once():
    shared, valued = Leaf((2,)), []
    root = Chance([(1, shared), (1, MaxNode(0, {"a": Leaf((4,)), "b": shared}))])
    assert solve(root, lambda positions: valued.extend(positions) or positions) == [3]
    assert sorted(valued) == [(2,), (4,)]
