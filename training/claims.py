"""Making, teaching and saving a `ClaimsNetwork`."""

import json
from collections.abc import Callable

import numpy as np

from tarsas.search.claims import Array, ClaimsNetwork, Inputs, in_fours, in_steps, of_rivals, pooled, times


def untrained(inputs: Inputs, width: int, depth: int, seed: int) -> ClaimsNetwork:
    """One for such features, which begins by going by the first of them alone."""
    shapes = [(width, len(inputs.pairs)), (width, len(inputs.players)), *[(width, width)] * 4 * (depth - 1)]
    rng = np.random.default_rng(seed)
    weights = [rng.normal(0, 0.75 / np.sqrt(shape[1]), shape) for shape in shapes]
    return ClaimsNetwork([matrix.astype(np.float32) for matrix in (*weights, np.zeros((2, width)))])


def gradients(network: ClaimsNetwork, inputs: Inputs, slopes_at: Callable[[Array], Array]) -> list[Array]:
    """A loss's slope by each weight. `slopes_at` turns the claims into its slope by their log-odds."""
    layers = network.layers(inputs)
    slopes = slopes_at(network.read_off(inputs, layers[-1]))
    taken = slopes[:, :-1]
    slope = np.stack([taken, np.broadcast_to(slopes[:, -1:] / taken.shape[1], taken.shape)])
    found = [_across(slope, layers[-1])]
    slope = times(network.weights[-1].T, slope) * (layers.pop() > 0)
    for own, rivals, other, rivals_other in reversed(in_fours(network.weights[2:-1])):
        below = layers.pop()
        heard, spread, summed = pooled(below, inputs), of_rivals(slope), slope.sum(axis=1)
        found[:0] = [
            _across(slope, below),
            _across(spread, below),
            _across(summed, heard),
            _across(of_rivals(summed), heard),
        ]
        of_heard = times(other.T, summed) + times(rivals_other.T, of_rivals(summed))
        slope = times(own.T, slope) + times(rivals.T, spread) + of_heard[:, None] * inputs.loudness[:, None]
        slope *= below > 0
    return [_across(slope, inputs.pairs), _across(slope.sum(axis=1), inputs.players), *found]


def to_json(network: ClaimsNetwork) -> str:
    """A line for each matrix, in whole steps."""
    rounded = [in_steps(matrix).astype(int).tolist() for matrix in network.weights]
    return "[\n" + ",\n".join(json.dumps(matrix, separators=(",", ":")) for matrix in rounded) + "\n]\n"


def _across(slopes: Array, values: Array) -> Array:
    return slopes.reshape(len(slopes), -1) @ values.reshape(len(values), -1).T
