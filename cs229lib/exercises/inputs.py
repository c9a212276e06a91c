"""Small synthetic inputs, on which different mistakes give different results.

No matrix is square, so a missing transpose shows; no feature is centred; and numbers have one
decimal, so that a learner can retype them.
"""

from typing import Any

import numpy as np

from cs229lib.arrays import Array, Matrix, Vector
from cs229lib.regression import add_intercept


def floats(*values: Any) -> tuple[Array, ...]:
    """Each list as a float array."""
    return tuple(np.array(value, dtype=float) for value in values)


def draw(seed: int, low: float, high: float, *shape: int) -> Array:
    """Seeded numbers between low and high."""
    return np.random.default_rng([seed, *shape]).uniform(low, high, shape).round(1)


def regression_inputs() -> list[tuple[Array, ...]]:
    """X with its ones, y and θ: a case to work by hand, then larger ones with more features."""
    return [floats([[1, 1], [1, 2], [1, 4]], [5, 9, 10], [1, 2])] + [
        (add_intercept(draw(1, 0.5, 4, m, n)), draw(2, -3, 9, m), draw(3, -2, 3, n + 1))
        for m, n in [(4, 1), (5, 2), (7, 1), (9, 3)]
    ]


def classification_inputs() -> list[tuple[Matrix, Vector, Vector, float]]:
    """X, y in {0, 1}, w and b. Some lines separate the classes and some do not."""
    X, y, w = floats([[3, 1], [1, 2], [-1, -2]], [1, 0, 0], [3, 4])
    inputs = [(X, y, w, -4.0)]
    for m, n, misclassified in [(5, 2, 0), (6, 3, 1), (9, 2, 2), (11, 4, 0)]:
        X, w = draw(4, -2, 4, m, n), draw(5, -1.5, 1.5, n)
        b = round(0.1 - float(np.median(X @ w)), 1)
        y = (X @ w + b > 0).astype(float)
        y[:misclassified] = 1 - y[:misclassified]
        inputs.append((X, y, w, b))
    return inputs
