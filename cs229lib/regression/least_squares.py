"""The normal equation, solved without forming XᵀX or an inverse."""

import warnings

import numpy as np
from numpy.exceptions import RankWarning
from numpy.typing import ArrayLike

from cs229lib.arrays import Matrix, Vector
from cs229lib.inputs import as_examples
from cs229lib.regression.condense import condense

__all__ = ["RankWarning", "normal_equation", "solve_by_qr"]

RANK_TOLERANCE = 1e-13  # a direction this much weaker than the strongest is only rounding


def solve_by_qr(X: Matrix, y: Vector) -> Vector:
    """The θ with the least J, for an X whose columns are independent."""
    # With X = QR and QᵀQ = I, the equation XᵀXθ = Xᵀy becomes Rθ = Qᵀy.
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


def normal_equation(X: ArrayLike, y: ArrayLike) -> Vector:
    """The least-squares θ. If many θ fit equally well, gives one of them and a RankWarning."""
    X, y = condense(*as_examples(X, y))
    # Judge the rank on columns of length 1, or a feature in small units would look absent.
    lengths = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1.0)
    theta, _, rank, _ = np.linalg.lstsq(X / lengths, y, rcond=RANK_TOLERANCE)
    if rank == X.shape[1]:
        theta = solve_by_qr(X, y)
        return theta + solve_by_qr(X, y - X @ theta)  # fit what rounding left over
    cause = "there are fewer rows than columns" if len(X) < X.shape[1] else "some are dependent"
    warnings.warn(
        f"X has {X.shape[1]} columns but rank {rank}: {cause}. Many theta fit equally well, and "
        "this is one of them. Drop features that repeat or combine others, or add examples.",
        RankWarning,
        stacklevel=2,
    )
    return theta / lengths
