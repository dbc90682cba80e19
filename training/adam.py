"""Gradient descent with a step size for each weight (Kingma and Ba's Adam)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MOMENTUM, _SMOOTHING = 0.9, 0.999


class Adam:
    def __init__(self, weights: Sequence[NDArray[Any]]) -> None:
        """The weights are changed in place."""
        self._weights = weights
        self._means = [np.zeros_like(part) for part in weights]
        self._squares = [np.zeros_like(part) for part in weights]
        self._steps = 0

    def descend(self, gradients: Sequence[NDArray[Any]], rate: float) -> None:
        self._steps += 1
        rate *= (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for weights, mean, square, gradient in zip(
            self._weights, self._means, self._squares, gradients, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SMOOTHING) * (gradient**2 - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)
