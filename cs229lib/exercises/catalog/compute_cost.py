"""J = Σ(θᵀx − y)² / 2m."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import regression_inputs
from cs229lib.regression import compute_cost


def formula(
    X: Matrix,
    y: Vector,
    theta: Vector,
    *,
    predict: Function = np.matmul,
    subtract: Function = np.subtract,
    total: Function = lambda errors: np.sum(errors**2),
    half: float = 1 / 2,
    count: Function = len,
) -> Any:
    return half * total(subtract(predict(X, theta), y)) / count(X)


COLUMN_AGAINST_FLAT: list[Function] = [lambda h, y: h[:, None] - y, lambda h, y: h - y[:, None]]
SUMS_OF_SQUARES: list[Function] = [
    lambda e: np.sum(e**2),
    lambda e: np.mean(e**2) * len(e),
    lambda e: sum(e**2),
    lambda e: e.T @ e,
]

MISTAKES = [
    Mistake(
        "no_half",
        "The ½ is missing. J is half the mean squared error, so that the 2 from "
        "differentiating the square cancels.",
        [{"half": 1}],
    ),
    Mistake(
        "no_mean",
        "The 1/m is missing. Without it the cost grows with the number of examples, even when "
        "the fit is no worse.",
        [{"count": lambda X: 1}],
    ),
    Mistake(
        "times_m",
        "The sum is multiplied by m, not divided. Python works from left to right, so a / 2 * m "
        "means (a / 2) · m.",
        [{"count": lambda X: 1 / len(X)}],
    ),
    Mistake(
        "wrong_m",
        "The sum is divided by the wrong count. m is the number of examples: all the rows of X, "
        "once. A mean has its 1/m built in.",
        [
            {"count": lambda X: len(X) - 1},
            {"count": lambda X: X.shape[1]},
            {"count": lambda X: len(X) ** 2},
            {"count": np.size},
        ],
    ),
    Mistake(
        "sum_squared",
        "The errors are added first and squared afterwards, so one that is too high cancels one "
        "that is too low. Each has to be squared on its own.",
        [{"total": lambda e: np.sum(e) ** 2}, {"total": lambda e: np.mean(e) ** 2 * len(e)}],
    ),
    Mistake(
        "not_squared",
        "The errors are not squared. J adds up their squares: not the errors themselves, their "
        "sizes, or the length of their vector.",
        [
            {"total": np.sum},
            {"total": lambda e: -np.sum(e)},
            {"total": lambda e: np.sum(np.abs(e))},
            {"total": np.linalg.norm},
        ],
    ),
    Mistake(
        "not_summed",
        "There is one value for each example. J is a single number for the whole data set.",
        [{"total": np.square}],
    ),
    Mistake(
        "examples_skipped",
        "Not every example reaches the sum. Rows count from 0, the total has to build up over "
        "the loop, and the return belongs after it.",
        [
            {"total": lambda e: e[0] ** 2},
            {"total": lambda e: e[-1] ** 2},
            {"total": lambda e: np.sum(e[1:] ** 2)},
            {"total": lambda e: np.sum(e[:-1] ** 2)},
        ],
    ),
    Mistake(
        "broadcast",
        "A column of shape (m, 1) meets a flat vector of shape (m,). numpy then makes an m × m "
        "table of every prediction against every target. Give the two the same shape.",
        [{"subtract": each, "total": f} for each in COLUMN_AGAINST_FLAT for f in SUMS_OF_SQUARES],
    ),
    Mistake(
        "elementwise_product",
        "In numpy, * multiplies entry by entry. A prediction also adds up along its row of X, "
        "which is what a matrix product does.",
        [{"predict": np.multiply}],
    ),
    Mistake(
        "product_order",
        "θᵀx is written for one example as a column, but X holds the examples as rows. In a "
        "matrix product the inner sizes must agree: X is (m, n + 1) and θ has n + 1 entries.",
        [{"predict": lambda X, theta: theta @ X}, {"predict": lambda X, theta: np.dot(theta, X)}],
    ),
    Mistake(
        "caret_for_power",
        "In Python ^ is not a power: it works on the bits of whole numbers. A power is **.",
        [{"total": lambda e: e ^ 2}],
    ),
    Mistake(
        "one_feature_only",
        "Only θ₀ and θ₁ are used, which is right for a single feature. X may have any number of "
        "columns, and each has its own parameter.",
        [{"predict": lambda X, theta: X[:, :2] @ theta[:2]}],
    ),
]

EXERCISE = Exercise("compute_cost", ("J",), compute_cost, formula, regression_inputs(), MISTAKES)
