"""The least-squares cost J and its gradient."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from cs229lib.arrays import Array, Matrix, Vector
from cs229lib.inputs import as_array, as_examples
from cs229lib.regression.condense import condense


def cost(X: Matrix, y: Vector, theta: Array) -> Array:
    """Half the mean squared error. A stack of θ, one to a row, gives a stack of J."""
    # J = ‖Xθ − y‖² / 2m
    errors = theta @ X.T - y
    return np.vecdot(errors, errors) / (2 * len(y))


def cost_gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """Direction in which J rises fastest: one partial derivative for each entry of θ."""
    # ∇J = Xᵀ(Xθ − y) / m
    return X.T @ (X @ theta - y) / len(y)


def compute_cost(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> Any:
    """J(θ) as a float, or an array of J for a stack of θ with the parameters on the last axis."""
    X, y = as_examples(X, y)
    theta = as_theta(theta, X)
    J = cost(*condense(X, y, uses=theta.size // X.shape[1]), theta)
    return float(J) if theta.ndim == 1 else J


def as_theta(theta: ArrayLike, X: Matrix) -> Array:
    """θ, or a stack of θ, with one entry for each column of X."""
    array = as_array(theta, "theta")
    # A column of two is θ₀ and θ₁, even for an X that has lost its ones: never a stack.
    if array.ndim == 0 or array.shape in [(X.shape[1], 1), (2, 1)]:
        array = array.ravel()
    if array.shape[-1] != X.shape[1]:
        raise ValueError(
            f"X has shape {X.shape} but theta has shape {np.shape(theta)}: theta needs one entry "
            "for each column of X. If X lacks its column of ones, pass add_intercept(X)."
        )
    return array
