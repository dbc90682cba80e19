"""A network that says who will take each prize, for any number of prizes and players.

The same small layers read every pair of a prize and a player. Between layers, a pair hears of the rivals for
its prize, of its player's other prizes, and of the rivals' prizes.

BLAS adds in an order that depends on the processor and the threads, and one flipped bit can flip a move. So
weights and activations are binary fractions, coarse enough that every sum of their products is exact.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

# With these steps, the 24 bits of a float32 hold any sum below 64. The activations' step is 2**-10: adding
# this number rounds to it.
_WEIGHT_STEPS, _ROUNDER = 2**8, 2**13


def coarse(values: Array) -> Array:
    """Rounds them in place to the activations' step."""
    values += 1.5 * _ROUNDER
    values -= 1.5 * _ROUNDER
    return values


class Inputs(NamedTuple):
    """Positions as numbers. The position is always the last axis, which is what makes NumPy quick here.

    All of them must be `coarse`.
    """

    # By feature, prize, player and position. The first feature is also added to the player's log-odds.
    pairs: Array
    # By feature, player and position.
    players: Array
    # By prize and position: how much it is heard of in other pairs, and 0 once it is gone.
    loudness: Array


@dataclass(eq=False)
class ClaimsNetwork:
    # The matrices for pairs and for players, then four for each further layer, then the one for the log-odds.
    weights: list[Array]

    def claims(self, inputs: Inputs) -> Array:
        """The chances by prize, taker and position. The taker after the last player is nobody."""
        return self.read_off(inputs, self.layers(inputs)[-1])

    def layers(self, inputs: Inputs) -> list[Array]:
        of_pairs, of_players, *mixing, _ = self.weights
        layer = times(of_pairs, inputs.pairs)
        layer += times(of_players, inputs.players)[:, None]
        layers = [_activated(layer)]
        for own, rivals, other, rivals_other in in_fours(mixing):
            below, heard = layer, pooled(layer, inputs)
            # The same as own · below + rivals · of_rivals(below), with fewer large products.
            each_rival = _of_steps(in_steps(rivals / (below.shape[2] - 1)))
            layer = times(own - each_rival, below)
            layer += times(each_rival, below.sum(axis=2))[:, :, None]
            layer += (times(other, heard) + times(rivals_other, coarse(of_rivals(heard))))[:, None]
            layers.append(_activated(layer))
        return layers

    def read_off(self, inputs: Inputs, top: Array) -> Array:
        """The claims, from the last of the layers."""
        taken, lost = times(self.weights[-1], top)
        scores = np.concatenate([taken + inputs.pairs[0], lost.mean(axis=1, keepdims=True)], axis=1)
        # Processors differ in the last bit of an exponential, so it is worked out with bits to spare.
        odds = np.exp(scores - scores.max(axis=1, keepdims=True), dtype=float).astype(np.float32)
        claims: Array = odds / odds.sum(axis=1, keepdims=True)
        return claims

    @classmethod
    def from_json(cls, text: str) -> "ClaimsNetwork":
        return cls([_of_steps(matrix) for matrix in json.loads(text)])


def in_steps(matrix: Array) -> Array:
    return np.rint(matrix * _WEIGHT_STEPS)


def _of_steps(steps: object) -> Array:
    return np.array(steps, np.float32) / np.float32(_WEIGHT_STEPS)


def _activated(layer: Array) -> Array:
    """`coarse` and a rectifier in one, in place."""
    layer += _ROUNDER
    np.maximum(layer, _ROUNDER, out=layer)
    layer -= _ROUNDER
    return layer


def in_fours(matrices: Sequence[Array]) -> list[Sequence[Array]]:
    return [matrices[first : first + 4] for first in range(0, len(matrices), 4)]


def times(matrix: Array, values: Array) -> Array:
    """The product along the first axis."""
    return (matrix @ values.reshape(len(values), -1)).reshape(len(matrix), *values.shape[1:])


def pooled(layer: Array, inputs: Inputs) -> Array:
    return coarse(np.einsum("ugpn,gn->upn", layer, inputs.loudness))


def of_rivals(values: Array) -> Array:
    """For each player, the mean of the others."""
    means: Array = (values.sum(axis=-2, keepdims=True) - values) / (values.shape[-2] - 1)
    return means
