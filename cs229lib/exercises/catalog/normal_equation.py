"""θ = (XᵀX)⁻¹ Xᵀy."""

from typing import Any

import numpy as np
from numpy.linalg import inv

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import regression_inputs
from cs229lib.regression import normal_equation


def formula(
    X: Matrix,
    y: Vector,
    *,
    gram: Function = lambda X: X.T @ X,
    invert: Function = inv,
    finish: Function = lambda inverse, X, y: inverse @ X.T @ y,
) -> Any:
    return finish(invert(gram(X)), X, y)


MISTAKES = [
    Mistake(
        "elementwise_inverse",
        "XᵀX is inverted entry by entry, which is what / and ** do to an array. The inverse of "
        "a matrix is another thing: the matrix that undoes it. Think of solving XᵀXθ = Xᵀy.",
        [
            {"invert": np.reciprocal},
            {"invert": np.reciprocal, "finish": lambda inverse, X, y: inverse * (X.T @ y)},
        ],
    ),
    Mistake(
        "elementwise_product",
        "In numpy, unlike Octave, * multiplies entry by entry. Every product in the normal "
        "equation is a matrix product.",
        [
            {"gram": lambda X: X.T * X},
            {"finish": lambda inverse, X, y: inverse * X.T},
            {"finish": lambda inverse, X, y: inverse @ X.T * y},
            {"finish": lambda inverse, X, y: inverse * (X.T @ y)},
        ],
    ),
    Mistake(
        "no_inverse",
        "XᵀX is never inverted. It multiplies θ in XᵀXθ = Xᵀy, so it has to be undone to leave "
        "θ alone.",
        [{"invert": lambda gram: gram}],
    ),
    Mistake(
        "not_square",
        "Only a square matrix has an inverse, and X has more rows than columns: no θ fits every "
        "example. Multiplying both sides by Xᵀ gives a square system.",
        [{"gram": lambda X: X}],
    ),
    Mistake(
        "transpose_misplaced",
        "A transpose is missing or in the wrong place. Write the shape under each factor: XᵀX "
        "has a row and a column for each parameter, and Xᵀy an entry for each.",
        [
            {"gram": lambda X: X @ X},
            {"gram": lambda X: X @ X.T},
            {"gram": lambda X: X @ X.T, "invert": np.linalg.pinv},
            {"finish": lambda inverse, X, y: inverse @ X @ y},
            {"finish": lambda inverse, X, y: inverse @ (X @ y)},
        ],
    ),
    Mistake(
        "ones_added_again",
        "A second column of ones is added. X already has one, and θ has an entry for each of "
        "its columns.",
        [{"finish": lambda inverse, X, y: np.linalg.pinv(np.insert(X, 0, 1, axis=1)) @ y}],
    ),
    Mistake(
        "whole_lstsq_result",
        "lstsq gives four things: the solution, the squared error, the rank and the singular "
        "values. Only one of them is θ.",
        [{"finish": lambda inverse, X, y: np.linalg.lstsq(X, y)}],
    ),
]

CASES = [(X, y) for X, y, _ in regression_inputs()]

EXERCISE = Exercise("normal_equation", ("theta",), normal_equation, formula, CASES, MISTAKES)
