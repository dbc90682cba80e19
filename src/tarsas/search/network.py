"""A small perceptron that scores each player's features. The softmax of the scores is who will win."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(eq=False)
class Network:
    """score = features · direct + tanh(features · inner + bias) · outer"""

    direct: Floats
    inner: Floats
    bias: Floats
    outer: Floats

    def hidden(self, features: Floats) -> Floats:
        return np.tanh(features @ self.inner + self.bias)

    def scores(self, features: Floats) -> Floats:
        """The features are the last axis."""
        rows = features.reshape(-1, features.shape[-1])
        return (rows @ self.direct + self.hidden(rows) @ self.outer).reshape(features.shape[:-1])

    @classmethod
    def from_json(cls, text: str, names: Sequence[str]) -> "Network":
        rows = json.loads(text)
        weights = np.array([rows[name] for name in names])
        return cls(
            weights[:, 0].copy(), weights[:, 1:].copy(), np.array(rows["(bias)"]), np.array(rows["(outer)"])
        )


def softmax(scores: Floats) -> Floats:
    """Over the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares
