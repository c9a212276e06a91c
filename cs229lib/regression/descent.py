"""Gradient descent, batch and stochastic."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from cs229lib.arrays import Matrix, Vector
from cs229lib.inputs import as_examples, as_matrix, as_vector, positive, whole
from cs229lib.progress import with_progress
from cs229lib.regression.condense import condense
from cs229lib.regression.cost import as_theta, cost, cost_gradient

MAX_HISTORY = 50_000_000  # numbers in `thetas`: 400 MB


def descent_steps(X: Matrix, y: Vector, theta: Vector, alpha: float) -> Iterator[Vector]:
    """The starting θ, and then θ after each step downhill."""
    while True:
        yield theta
        # θ := θ − α ∇J(θ), every entry at once
        theta = theta - alpha * cost_gradient(X, y, theta)


def stochastic_steps(
    X: Matrix, y: Vector, theta: Vector, alpha: float, rng: np.random.Generator
) -> Iterator[Vector]:
    """The starting θ, and then θ after each pass over the examples in a new random order."""
    while True:
        yield theta
        for i in rng.permutation(len(y)):
            # θ := θ + α (y − θᵀx) x, for one example
            theta = theta + alpha * (y[i] - theta @ X[i]) * X[i]


def max_stable_alpha(X: ArrayLike) -> float:
    """Batch descent converges for every α below this, and diverges above it."""
    X = as_matrix(X)
    # 2 / λmax(XᵀX / m); XXᵀ has the same λmax, and is the smaller when X is wide
    steepest = np.linalg.eigvalsh(X.T @ X if len(X) > X.shape[1] else X @ X.T)[-1] / len(X)
    return float(2 / steepest) if steepest > 0 else np.inf


@dataclass(frozen=True, eq=False)
class Descent:
    """A run of descent. Row k of `thetas` and `costs` is the state after k steps."""

    thetas: Matrix = field(repr=False)
    costs: Vector = field(repr=False)
    alpha: float
    diverged: bool
    _limit: float = field(repr=False)

    @property
    def theta(self) -> Vector:
        """Where the run ended. A run that diverged has no θ worth using."""
        if self.diverged:
            raise ValueError(
                f"alpha = {self.alpha:g} makes gradient descent diverge on this data: it is safe "
                f"below {self._limit:.5g}.\n"
                "Lower alpha, or scale the features with feature_normalize."
            )
        return np.array(self.thetas[-1])


def gradient_descent(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, alpha: float, num_iters: int
) -> Descent:
    """Take `num_iters` steps of batch gradient descent from `theta`, and keep the history."""
    X, y = as_examples(X, y)
    theta, alpha = as_theta(as_vector(theta, "theta"), X), positive(alpha, "alpha")
    count = _step_count(num_iters, "num_iters", theta)
    X, y = condense(X, y, uses=count)
    return _record(descent_steps(X, y, theta, alpha), count, X, y, alpha, max_stable_alpha)


def stochastic_gradient_descent(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, alpha: float, num_epochs: int, seed: int = 0
) -> Descent:
    """Make one LMS update per example, and keep one row of history per pass over the data."""
    X, y = as_examples(X, y)
    theta, alpha = as_theta(as_vector(theta, "theta"), X), positive(alpha, "alpha")
    count = _step_count(num_epochs, "num_epochs", theta)
    steps = stochastic_steps(X, y, theta, alpha, np.random.default_rng(whole(seed, "seed")))
    safe = float(2 / np.vecdot(X, X).max()) if X.any() else np.inf
    # Started near the optimum, it hovers above its start without diverging.
    hover = float(cost(X, y, np.zeros_like(theta)))
    return _record(steps, count, *condense(X, y, uses=count), alpha, lambda _: safe, hover)


def _step_count(value: int, name: str, theta: Vector) -> int:
    count, most = whole(value, name), MAX_HISTORY // len(theta)
    if count > most:
        raise ValueError(
            f"{name} = {count:,} makes a history too large to keep: the most is {most:,}. "
            "Scale the features so that fewer steps do, or use normal_equation."
        )
    return count


def _record(
    steps: Iterator[Vector],
    count: int,
    X: Matrix,
    y: Vector,
    alpha: float,
    limit_for: Callable[[Matrix], float],
    hover: float = 0.0,
) -> Descent:
    """Run `count` steps, cut the history before any overflow, and judge whether it diverged."""
    watched = with_progress(islice(steps, count + 1), lambda k, _: f"Step {k:,} of {count:,}")
    with np.errstate(over="ignore", invalid="ignore"):
        thetas: Matrix = np.fromiter(watched, dtype=(float, X.shape[1]))
        costs = cost(X, y, thetas)
    kept = int(np.logical_and.accumulate(np.isfinite(costs)).sum())
    if kept == 0:
        raise ValueError("J overflows at the starting theta. Express X and y in larger units.")
    rose = kept <= count or costs[-1] > max(costs[0], hover)
    limit = limit_for(X) if rose else np.inf
    return Descent(thetas[:kept], costs[:kept], alpha, alpha > limit, limit)
