import numpy as np
import pytest

from tarsas.search.network import Network, softmax
from training.fitting import Fitter, new_network, to_json


def fitted(signs):
    """In the games that it is shown, the first feature helps and the second hurts."""
    rng, network = np.random.default_rng(1), new_network([0, 0], signs, hidden=4, seed=1)
    fitter = Fitter(network, signs)
    for _ in range(400):
        features = rng.normal(size=(64, 3, 2))
        error = fitter.step(features, softmax(features @ [1.5, -1.0]), rate=0.02)
    return network, error


def test_a_network_learns_who_wins():
    network, error = fitted([0, 0])
    assert error < 1e-3
    assert softmax(network.scores(np.array([[1.0, 0], [0, 0]])))[0] == pytest.approx(0.82, abs=0.03)


def test_a_feature_that_may_only_help_never_hurts_whatever_the_games_say():
    network, _ = fitted([1, 1])
    features = np.random.default_rng(2).normal(size=(500, 2))
    assert (network.scores(features + np.array([0, 0.5])) >= network.scores(features)).all()


def test_a_saved_network_is_read_by_the_names_of_its_features():
    network, features = new_network([1, 2], [0, 0], hidden=3, seed=1), np.array([[0.3, -0.7]])
    swapped = Network.from_json(to_json(network, ["cash", "debt"]), ["debt", "cash"])
    assert swapped.scores(features[:, ::-1]) == pytest.approx(network.scores(features), abs=1e-3)
