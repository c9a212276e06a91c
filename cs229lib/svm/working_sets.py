"""The solver for any kernel: SMO on a few hundred rows at a time, so no m × m matrix is formed."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from cs229lib.arrays import Indices, Matrix, Vector
from cs229lib.progress import with_progress
from cs229lib.svm.dual import PROMISE, Solution, assess, box, dusted
from cs229lib.svm.kernel_calls import kernel_matrix, weighted_sum
from cs229lib.svm.kernels import Kernel
from cs229lib.svm.newton import newton_jump
from cs229lib.svm.smo import smo_steps

NEW_ROWS = 100  # per round, of those that most want to rise, and as many that want to fall
MOST_FREE = 1000  # past this many free multipliers, a Newton step costs more than it saves
BURST, BURSTS = 30, 4  # SMO steps before a Newton step, and Newton steps in a round
FR = 2


def smo_rounds(
    kernel: Kernel, X: Matrix, signs: Vector, C: float, beta: Vector
) -> Iterator[Solution]:
    """Starting from `beta`, the solution after each round, until the dual stops rising."""
    low, high = box(signs, C)
    scores = weighted_sum(kernel, X, X, beta)
    record, idle = -np.inf, 0
    for _ in with_progress(range(2000 + len(X)), lambda k, _: f"Training, round {k}"):
        solution = assess(beta, scores, signs, C)
        yield solution
        free = np.flatnonzero((low < beta) & (beta < high))
        few = len(free) <= MOST_FREE
        record, idle = (solution.dual, 0) if solution.dual > record else (record, idle + 1)
        if idle == 3 or (not few and solution.relative_gap <= PROMISE):
            return
        errors = signs - scores
        rows = _most_wanting(beta, errors, low, high)
        rows = np.union1d(rows, free) if few else rows
        K = kernel_matrix(kernel, X[rows], X[rows])
        before, beta = beta, beta.copy()
        beta[rows] = dusted(_improved(K, beta[rows], errors[rows], low[rows], high[rows]), C)
        scores += weighted_sum(kernel, X, X, beta - before)


def _most_wanting(beta: Vector, errors: Vector, low: Vector, high: Vector) -> Indices:
    rising = np.where(beta < high, -errors, np.inf)
    falling = np.where(beta > low, errors, np.inf)
    count = min(NEW_ROWS, len(beta) - 1)
    return np.union1d(*(np.argpartition(rank, count)[: count + 1] for rank in (rising, falling)))


def _improved(K: Matrix, beta: Vector, errors: Vector, low: Vector, high: Vector) -> Vector:
    """SMO finds which multipliers are free, and Newton steps find their values."""
    steps = smo_steps(K, beta, errors, low, high)
    for _ in range(BURSTS):
        burst = BURST + int(np.count_nonzero((low < beta) & (beta < high))) // FR
        if not list(islice(steps, burst)):
            break
        newton_jump(K, beta, errors, low, high)
    return beta
