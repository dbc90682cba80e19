"""Fitting a `Network` to the shares that each player went on to win."""

import json
from collections.abc import Sequence

import numpy as np

from tarsas.search.network import Floats, Network, softmax
from training.adam import Adam


def new_network(direct: Sequence[float], signs: Sequence[int], hidden: int, seed: int) -> Network:
    """One that begins close to the linear score with these weights."""
    rng = np.random.default_rng(seed)
    inner = rng.normal(0, 1 / np.sqrt(len(direct)), (len(direct), hidden))
    sign = np.array(signs)[:, None]
    inner = np.where(sign, sign * abs(inner) * (rng.random(inner.shape) < 0.4), inner)
    return Network(np.array(direct, float), inner, rng.normal(0, 0.5, hidden), np.full(hidden, 0.02))


def to_json(network: Network, names: Sequence[str]) -> str:
    """A line for each feature: its direct weight, then its weight in each hidden unit."""
    rows = dict(zip(names, np.column_stack([network.direct, network.inner]), strict=True))
    rows |= {"(bias)": network.bias, "(outer)": network.outer}
    lines = [f"{json.dumps(name)}: {json.dumps(row.round(4).tolist())}" for name, row in rows.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


class Fitter:
    """Adam on the cross-entropy.

    A feature's sign is 1 if more of it can never hurt, −1 if it can never help, and 0 if it may do either.
    The network is held to that, so a search cannot find a place where it prefers to throw something away.
    """

    def __init__(self, network: Network, signs: Sequence[int]) -> None:
        self._network, self._signs = network, np.array(signs)
        self._adam = Adam([network.direct, network.inner, network.bias, network.outer])

    def step(self, features: Floats, shares: Floats, rate: float) -> float:
        """Learns from features by position and player, and gives the mean squared error before it did."""
        network = self._network
        rows = features.reshape(-1, features.shape[-1])
        hidden = network.hidden(rows)
        errors = softmax((rows @ network.direct + hidden @ network.outer).reshape(shares.shape)) - shares
        slopes = errors.ravel() / len(shares)
        inside = np.outer(slopes, network.outer) * (1 - hidden**2)
        self._adam.descend([slopes @ rows, rows.T @ inside, inside.sum(axis=0), slopes @ hidden], rate)
        if self._signs.any():
            network.direct[network.direct * self._signs < 0] = 0
            network.inner[network.inner * self._signs[:, None] < 0] = 0
            network.outer[network.outer < 0] = 0
        return float((errors**2).mean())
