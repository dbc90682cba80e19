"""Fitting a `Network` to the shares that each player went on to win. Only the tuning scripts need it."""

from collections.abc import Sequence

import numpy as np

from tarsas.search.network import Floats, Network, softmax

_MOMENTUM, _SMOOTHING = 0.9, 0.999


def new_network(direct: Sequence[float], signs: Sequence[int], hidden: int, seed: int) -> Network:
    """One that begins close to the linear score with these weights."""
    rng = np.random.default_rng(seed)
    inner = rng.normal(0, 1 / np.sqrt(len(direct)), (len(direct), hidden))
    sign = np.array(signs)[:, None]
    inner = np.where(sign, sign * abs(inner) * (rng.random(inner.shape) < 0.4), inner)
    return Network(np.array(direct, float), inner, rng.normal(0, 0.5, hidden), np.full(hidden, 0.02))


class Fitter:
    """Adam on the cross-entropy.

    A feature's sign is 1 if more of it can never hurt, −1 if it can never help, and 0 if it may do either.
    The network is held to that, so a search cannot find a place where it prefers to throw something away.
    """

    def __init__(self, network: Network, signs: Sequence[int]) -> None:
        self._network, self._signs = network, np.array(signs)
        self._weights = [network.direct, network.inner, network.bias, network.outer]
        self._means = [np.zeros_like(weights) for weights in self._weights]
        self._squares = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0

    def step(self, features: Floats, shares: Floats, rate: float) -> float:
        """Learns from features by position and player, and gives the mean squared error before it did."""
        network = self._network
        rows = features.reshape(-1, features.shape[-1])
        hidden = network.hidden(rows)
        errors = softmax((rows @ network.direct + hidden @ network.outer).reshape(shares.shape)) - shares
        slopes = errors.ravel() / len(shares)
        inside = np.outer(slopes, network.outer) * (1 - hidden**2)
        self._descend([slopes @ rows, rows.T @ inside, inside.sum(axis=0), slopes @ hidden], rate)
        if self._signs.any():
            network.direct[network.direct * self._signs < 0] = 0
            network.inner[network.inner * self._signs[:, None] < 0] = 0
            network.outer[network.outer < 0] = 0
        return float((errors**2).mean())

    def _descend(self, gradients: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        rate *= np.sqrt(1 - _SMOOTHING**self._steps) / (1 - _MOMENTUM**self._steps)
        for weights, mean, square, gradient in zip(
            self._weights, self._means, self._squares, gradients, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SMOOTHING) * (gradient**2 - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)
