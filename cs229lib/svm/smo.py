"""Sequential minimal optimization: climb the dual two multipliers at a time."""

from collections.abc import Iterator

import numpy as np

from cs229lib.arrays import Matrix, Vector


def smo_steps(
    K: Matrix, beta: Vector, errors: Vector, low: Vector, high: Vector, tolerance: float = 1e-9
) -> Iterator[tuple[int, int]]:
    """Improve βᵢ = sᵢaᵢ and errors = s − Kβ in place, and yield each pair (i, j) that moved."""
    diagonal = K.diagonal().copy()
    flat = 1e-14 * abs(diagonal).max() + 1e-100  # the curvature between equal points
    while True:
        # i: of the multipliers that can rise, the one where the dual climbs most steeply
        i = np.where(beta < high, errors, -np.inf).argmax()
        # Raising βᵢ by t and lowering βⱼ by t gains slope · t − curvature · t²/2.
        slope = (errors[i] - errors) * (beta > low)
        curvature = abs(diagonal[i] + diagonal - 2 * K[i]) + flat
        # j: of the multipliers that can fall, the one whose parabola peaks highest
        j = (slope * abs(slope) / curvature).argmax()
        if slope[j] <= tolerance and slope.max() <= tolerance:
            return  # no pair gains anything: the KKT conditions hold
        # Go to the peak, or to the wall of the box if that comes first.
        t = min(slope[j] / curvature[j], high[i] - beta[i], beta[j] - low[j])
        beta[i], beta[j] = min(beta[i] + t, high[i]), max(beta[j] - t, low[j])
        errors -= t * (K[i] - K[j])
        yield int(i), int(j)
