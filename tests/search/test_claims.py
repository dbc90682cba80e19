import numpy as np
import pytest

from tarsas.search import claims
from tarsas.search.claims import ClaimsNetwork, Inputs, coarse
from training.claims import gradients, to_json, untrained

PRIZES, PLAYERS, POSITIONS = 5, 3, 7


@pytest.fixture
def inputs():
    rng = np.random.default_rng(1)
    shapes = (6, PRIZES, PLAYERS, POSITIONS), (4, PLAYERS, POSITIONS), (PRIZES, POSITIONS)
    return Inputs(*(coarse(rng.random(shape, np.float32)) for shape in shapes))


@pytest.fixture
def network(inputs):
    network = untrained(inputs, width=16, depth=3, seed=2)
    network.weights[-1] += np.random.default_rng(3).normal(0, 0.3, (2, 16))
    return ClaimsNetwork.from_json(to_json(network))


def test_each_prize_goes_to_a_player_or_to_nobody(network, inputs):
    shares = network.claims(inputs)
    assert shares.shape == (PRIZES, PLAYERS + 1, POSITIONS)
    assert shares.sum(axis=1) == pytest.approx(1, abs=1e-6)


def test_a_seat_makes_no_difference(network, inputs):
    order = [2, 0, 1]
    moved = Inputs(inputs.pairs[:, :, order], inputs.players[:, order], inputs.loudness)
    assert network.claims(moved)[:, :-1] == pytest.approx(network.claims(inputs)[:, order], abs=1e-6)


def test_the_order_of_adding_does_not_change_a_bit(network, inputs):
    first, second, *mixing, last = network.weights
    backwards = [first[::-1], second[::-1], *(matrix[::-1, ::-1] for matrix in mixing), last[:, ::-1]]
    assert (ClaimsNetwork([it.copy() for it in backwards]).claims(inputs) == network.claims(inputs)).all()


def test_the_gradients_are_the_slopes_of_the_loss(network, inputs, monkeypatch):
    # Rounding would drown so small a nudge.
    monkeypatch.setattr(claims, "_ROUNDER", 0)
    monkeypatch.setattr(claims, "_WEIGHT_STEPS", 2**24)
    due = np.random.default_rng(4).dirichlet([1] * (PLAYERS + 1), (PRIZES, POSITIONS)).transpose(0, 2, 1)

    def loss():
        return -(due * np.log(network.claims(inputs))).sum()

    slopes = gradients(network, inputs, lambda shares: shares - due)
    for matrix, gradient in zip(network.weights, slopes, strict=True):
        nudge = 1e-3 * gradient / np.linalg.norm(gradient)
        matrix += nudge
        above = loss()
        matrix -= 2 * nudge
        assert above - loss() == pytest.approx(2 * (nudge * gradient).sum(), rel=0.05)
        matrix += nudge
