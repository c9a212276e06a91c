"""Newton steps, which finish in a few solves what SMO would approach in a long zigzag.

A multiplier is free when it is strictly inside its box. If the free ones are the right ones, the
optimum is the solution of one linear system: all their errors equal, and Σ βᵢ unchanged.
"""

import numpy as np

from cs229lib.arrays import Matrix, Vector

RIDGE = 1e-12  # keeps the system solvable when points repeat or the kernel has low rank


def newton_jump(K: Matrix, beta: Vector, errors: Vector, low: Vector, high: Vector) -> None:
    """Move all the free multipliers at once, in place, if that raises the dual."""
    free = np.flatnonzero((low < beta) & (beta < high))
    if len(free) < 2:
        return
    rows = K[free]
    block = rows[:, free]
    down, up = low[free] - beta[free], high[free] - beta[free]
    for hasty in (True, False):
        step = _walk(block, errors[free], down, up, hasty)
        change = step @ rows
        if step @ (errors[free] - change[free] / 2) > 0:
            moved = np.where(step >= up, high[free], beta[free] + step)
            beta[free] = np.where(step <= down, low[free], moved)
            errors -= change
            return


def _walk(K: Matrix, errors: Vector, down: Vector, up: Vector, hasty: bool) -> Vector:
    """Head for the peak, pinning multipliers to the walls that they meet.

    A careful walk stops at each first wall, and always climbs. A hasty one pins at once all that
    would cross a wall, which takes far fewer solves and usually climbs.
    """
    n = len(K)
    system = np.ones((n + 1, n + 1))
    system[:n, :n], system[n, n] = K, 0
    # Adding a constant to K changes nothing, and keeps slow, near-underflow numbers out of it.
    ridge = RIDGE * abs(K.diagonal()).max() + 1e-100
    system[:n, :n] += ridge
    system.flat[: -1 : n + 2] += ridge
    step, loose = np.zeros(n), np.arange(n + 1)  # the last unknown is b
    while len(loose) > 1:
        wanted = np.append(errors - K @ step, -step.sum())[loose]
        direction = np.linalg.solve(system[loose][:, loose], wanted)[:-1]
        rows = loose[:-1]
        wall = np.where(direction > 0, up[rows], down[rows])
        reach = abs(wall - step[rows]) / (abs(direction) + 1e-200)
        first = reach.min()
        step[rows] += min(first, 1) * direction
        if first >= 1:
            return step
        pinned = reach < 1 if hasty else reach == first
        step[rows[pinned]] = wall[pinned]
        loose = loose[np.append(~pinned, True)]
    return step * (not hasty)
