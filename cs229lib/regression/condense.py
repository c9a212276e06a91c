"""Replace many examples by a few that give the same cost for every θ.

If [X y] = QR, then ‖Xθ − y‖ = ‖R (θ, −1)‖, because Q keeps lengths. So the n + 2 rows of R can
stand in for all m examples, and the textbook formulas run on them unchanged.
"""

import numpy as np

from cs229lib.arrays import Matrix, Vector


def triangular_factor(A: Matrix) -> Matrix:
    """R of A = QR. A tall A is factored in blocks that fit the processor's cache."""
    height = max(256, 16 * A.shape[1])
    if len(A) >= 2 * height:
        cut = len(A) - len(A) % height
        factors = np.linalg.qr(A[:cut].reshape(-1, height, A.shape[1]), mode="r")
        return triangular_factor(np.vstack([*factors, A[cut:]]))
    return np.asarray(np.linalg.qr(A, mode="r"))


def condense(X: Matrix, y: Vector, uses: float = np.inf) -> tuple[Matrix, Vector]:
    """Few rows with the same J and ∇J as X and y, if that pays off over `uses` values of θ."""
    m, columns = X.shape
    if m <= 4 * columns or uses <= columns:
        return X, y
    R = triangular_factor(np.column_stack([X, y]))
    R *= np.sqrt(len(R) / m)  # J divides by the number of rows
    return R[:, :-1].copy(), R[:, -1].copy()
