"""Calling a kernel, which may be a learner's own, safely and in bounded memory."""

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.svm.kernels import GaussianKernel, Kernel, LinearKernel, PolynomialKernel

TILE_COLUMNS, TILE_SIZE = 512, 2**18  # a tile stays in the processor's cache
KNOWN = (GaussianKernel, LinearKernel, PolynomialKernel)


def kernel_matrix(kernel: Kernel, A: Matrix, B: Matrix) -> Matrix:
    """kernel(A, B), checked. It gets copies, in case it writes to its arguments."""
    if type(kernel) is GaussianKernel:
        return kernel(A, B)
    with np.errstate(over="ignore"):
        K = np.asarray(kernel(A.copy(), B.copy()), dtype=float)
    if K.shape != (len(A), len(B)):
        raise ValueError(
            f"kernel gave shape {K.shape} for tables of {len(A)} and {len(B)} rows. It must give "
            "one value for every pair: np.array([[k(a, b) for b in B] for a in A])."
        )
    if not np.isfinite(K).all():
        raise ValueError("kernel gave NaN or infinity. Check its formula, and scale the features.")
    return K


def weighted_sum(kernel: Kernel, A: Matrix, B: Matrix, weights: Vector) -> Vector:
    """kernel(A, B) @ weights, a tile at a time."""
    B, weights = B[weights != 0], weights[weights != 0]
    total = np.zeros(len(A))
    for j in range(0, len(B), TILE_COLUMNS):
        columns = slice(j, j + TILE_COLUMNS)
        height = TILE_SIZE // len(B[columns])
        for i in range(0, len(A), height):
            rows = slice(i, i + height)
            total[rows] += kernel_matrix(kernel, A[rows], B[columns]) @ weights[columns]
    return total


def check_kernel(kernel: Kernel, X: Matrix) -> None:
    """Refuse what is no inner product on a sample of X: its SVM has no optimum to prove."""
    if isinstance(kernel, type) or not callable(kernel):
        raise ValueError(
            f"kernel must be a callable (A, B) -> K, such as GaussianKernel(0.5), not {kernel!r}."
        )
    if type(kernel) in KNOWN:
        return
    sample = X[:: len(X) // 300 + 1]
    try:
        K = kernel_matrix(kernel, sample, sample)
        kernel_matrix(kernel, sample, sample[1:])  # a square result can hide a wrong shape
    except (TypeError, ValueError) as error:
        raise ValueError(f"kernel(A, B) failed on two tables of rows of X: {error}") from error
    noise = 1e-6 * abs(K).max()
    if abs(K - K.T).max() > noise:
        raise ValueError("kernel is not symmetric. Make kernel(a, b) equal to kernel(b, a).")
    centred = K - K.mean(axis=0) - K.mean(axis=1)[:, None] + K.mean()  # b absorbs any offset
    if np.linalg.eigvalsh(centred)[0] < -noise * np.sqrt(len(K)):
        raise ValueError(
            "kernel is not positive semi-definite, so it is no inner product and the SVM has no "
            "single optimum. Check its signs: near points must be more similar than far ones."
        )
