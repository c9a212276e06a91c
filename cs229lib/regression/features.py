"""Preparing features: the column of ones, and a common scale."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cs229lib.arrays import Matrix, Vector
from cs229lib.inputs import as_matrix, as_rows, as_vector


def add_intercept(X: ArrayLike) -> Matrix:
    """X with x₀ = 1 as a first column. A flat X is one feature."""
    X = as_matrix(X)
    return np.column_stack([np.ones(len(X)), X])


def z_scores(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    """How many deviations each value lies from the mean of its column."""
    # z = (x − μ) / σ
    return (X - mu) / sigma


class Normalized(NamedTuple):
    """Scaled features, with the means and deviations that scaled them."""

    X: Matrix
    mu: Vector
    sigma: Vector

    def apply(self, rows: ArrayLike) -> Matrix:
        """Scale new examples with the training data's μ and σ. Gives one row per example."""
        return z_scores(as_rows(rows, len(self.mu), "rows"), self.mu, self.sigma)

    def raw_theta(self, theta: ArrayLike) -> Vector:
        """The θ that makes the same predictions from unscaled features."""
        theta = as_vector(theta, "theta")
        if len(theta) != len(self.mu) + 1:
            raise ValueError(
                f"theta has {len(theta)} entries. Pass {len(self.mu) + 1}: "
                "the intercept, then one for each feature."
            )
        # θ₀ + Σ θⱼ (xⱼ − μⱼ)/σⱼ = (θ₀ − Σ μⱼ θⱼ/σⱼ) + Σ (θⱼ/σⱼ) xⱼ
        slopes = theta[1:] / self.sigma
        return np.concatenate([[theta[0] - self.mu @ slopes], slopes])


def feature_normalize(X: ArrayLike) -> Normalized:
    """Give each feature mean 0 and sample deviation 1. Call it before `add_intercept`.

    A constant feature has no spread to divide by: it becomes 0, and its σ is given as 1.
    """
    X = as_matrix(X)
    if len(X) < 2:
        raise ValueError(
            "X has one row, and a deviation needs two. To scale a new example, "
            "use feature_normalize(training_X).apply(row)."
        )
    constant = np.ptp(X, axis=0) <= 4 * np.spacing(abs(X[0]))  # but for rounding
    mu = np.where(constant, X[0], X.mean(axis=0))
    sigma = np.where(constant, 1.0, X.std(axis=0, ddof=1))
    return Normalized(np.where(constant, 0.0, z_scores(X, mu, sigma)), mu, sigma)
