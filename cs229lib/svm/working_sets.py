"""The solver for any kernel: SMO on a block of rows at a time, so memory stays bounded."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from cs229lib.arrays import Indices, Matrix, Vector
from cs229lib.progress import with_progress
from cs229lib.svm.dual import PROMISE, Solution, assess, box, dusted
from cs229lib.svm.kernel_calls import kernel_matrix, weighted_sum
from cs229lib.svm.kernels import Kernel
from cs229lib.svm.newton import newton_step
from cs229lib.svm.smo import smo_steps

BLOCK = 1000  # the most rows that are solved as one piece, and the most free ones in a block
WANTING = 400  # a block also takes the rows that most want to rise, and as many that want to fall


def smo_rounds(
    kernel: Kernel, X: Matrix, signs: Vector, C: float, beta: Vector
) -> Iterator[Solution]:
    """Starting from `beta`, the solution after each round of work, until the dual stops rising."""
    low, high = box(signs, C)
    whole = kernel_matrix(kernel, X, X) if len(X) <= BLOCK else None
    scores = weighted_sum(kernel, X, X, beta) if whole is None else whole @ beta
    rng, record, idle = np.random.default_rng(0), -np.inf, 0
    for _ in with_progress(range(20 + len(X) // 5), lambda k, _: f"Training, round {k}"):
        solution = assess(beta, scores, signs, C)
        yield solution
        free = _free(beta, low, high)
        crowded = len(free) > BLOCK  # then the last digits would take most of the time
        idle = 0 if solution.dual > record + 1e-13 * abs(solution.dual) else idle + 1
        record = max(record, solution.dual)
        if idle == 3 or (crowded and solution.relative_gap <= PROMISE):
            return
        errors, before, beta = signs - scores - solution.b, beta, beta.copy()
        if whole is not None:
            beta = dusted(_improved(whole, beta, errors, low, high, 0), C)
            scores = whole @ beta
            continue
        wishes = np.where(beta < high, errors, -np.inf), np.where(beta > low, -errors, -np.inf)
        wanting = [_most_wanting(wish, rng) for wish in wishes]
        rows = np.unique(np.concatenate([*wanting, rng.permutation(free)[:BLOCK]]))
        # While rows outside the block are far from right, solving it exactly is wasted work.
        rough = crowded or solution.relative_gap > 1e-3
        tolerance = 0.3 * sum(wish.max() for wish in wishes) if rough else 0
        K = kernel_matrix(kernel, X[rows], X[rows])
        part = _improved(K, beta[rows], errors[rows], low[rows], high[rows], tolerance)
        beta[rows] = dusted(part, C)
        scores += weighted_sum(kernel, X, X, beta - before)


def _improved(
    K: Matrix, beta: Vector, errors: Vector, low: Vector, high: Vector, tolerance: float
) -> Vector:
    """SMO finds which multipliers are free, and Newton steps find their values."""
    steps = smo_steps(K, beta, errors, low, high, max(tolerance, 1e-9))
    since_newton = 0 if tolerance else np.inf
    for _ in range(200):
        free = _free(beta, low, high)
        # A Newton step is due once SMO has run for about as long as one would take.
        if len(free) > 1 and since_newton >= len(free) ** 2 / 1500:
            newton_step(K, beta, errors, low, high, free)
            since_newton = 0
        if not list(islice(steps, 10)):
            break
        since_newton += 10
    return beta


def _most_wanting(wish: Vector, rng: np.random.Generator) -> Indices:
    """Rows with a large wish. The very largest crowd into one spot, so luck spreads them out."""
    luck = rng.random(len(wish)) ** min(len(wish) / 4000, 10)
    return np.argpartition(-np.where(wish > 0, wish * luck, wish), WANTING)[:WANTING]


def _free(beta: Vector, low: Vector, high: Vector) -> Indices:
    return np.flatnonzero((low < beta) & (beta < high))
