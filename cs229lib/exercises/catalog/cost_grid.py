"""J for every pair (θ₀, θ₁), with one row for each θ₁."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.catalog import compute_cost as single
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import draw, floats, regression_inputs
from cs229lib.regression import compute_cost


def solution(X: Matrix, y: Vector, theta0_vals: Vector, theta1_vals: Vector) -> Any:
    return compute_cost(X, y, np.stack(np.meshgrid(theta0_vals, theta1_vals), axis=-1))


def formula(
    X: Matrix,
    y: Vector,
    theta0_vals: Vector,
    theta1_vals: Vector,
    *,
    pair: Function = lambda t0, t1: [t0, t1],
    arrange: Function = lambda J: J,
    **cost_steps: Any,
) -> Any:
    J = [
        [single.formula(X, y, np.array(pair(t0, t1)), **cost_steps) for t0 in theta0_vals]
        for t1 in theta1_vals
    ]
    return arrange(np.array(J))


MISTAKES = [
    Mistake(
        "transposed",
        "The grid is transposed. A contour plot runs θ₀ across and θ₁ up the page, so it wants "
        "one row for each θ₁ and one column for each θ₀.",
        [{"arrange": np.transpose}],
    ),
    Mistake(
        "flattened",
        "The costs come in one long list. A grid has two axes: a row for each θ₁ and a column "
        "for each θ₀.",
        [{"arrange": np.ravel}, {"arrange": lambda J: J.T.ravel()}],
    ),
    Mistake(
        "shared_rows",
        "Every row is the last one. Repeating a list, or appending the same one again, gives "
        "many names for a single row.",
        [{"arrange": lambda J: [J[-1]] * len(J)}],
    ),
    Mistake(
        "diagonal_only",
        "The first θ₀ is paired only with the first θ₁, and so on. A grid tries every θ₀ with "
        "every θ₁.",
        [{"arrange": np.diagonal}],
    ),
    Mistake(
        "parameters_swapped",
        "θ₀ and θ₁ have changed places inside θ. The intercept comes first, to meet the column "
        "of ones.",
        [{"pair": lambda t0, t1: [t1, t0]}],
    ),
    *(mistake for mistake in single.MISTAKES if mistake.name != "one_feature_only"),
]

SMALL, MEDIUM, LARGE = [(X, y) for X, y, theta in regression_inputs() if len(theta) == 2]
CASES = [
    (*SMALL, *floats([-1, 0, 3], [1, 2])),
    (*MEDIUM, draw(6, -5, 5, 3), draw(7, -1, 4, 3)),
    (*MEDIUM, draw(6, -5, 5, 3), draw(7, -1, 4, 5)),
    (*LARGE, np.linspace(-10, 10, 6), np.linspace(-1, 4, 5)),
]

EXERCISE = Exercise("cost_grid", ("J",), solution, formula, CASES, MISTAKES)
