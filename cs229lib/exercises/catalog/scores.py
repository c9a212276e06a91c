"""The signed scores ±(w·x + b), from which the SVM's cost and its margin both start."""

from typing import Any

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.exercise import Function, Mistake


def signed_scores(
    X: Matrix,
    y: Vector,
    w: Vector,
    b: float,
    *,
    signs: Function = lambda y: 2 * y - 1,
    intercept: Function = lambda b: b,
    multiply: Function = lambda signs, scores: signs * scores,
) -> Any:
    return multiply(signs(y), X @ w + intercept(b))


SCORE_MISTAKES = [
    Mistake(
        "zero_one_labels",
        "Labels 0 and 1 are used in a formula made for −1 and +1. A label of 0 wipes out the "
        "example's score, where it should flip its sign.",
        [{"signs": lambda y: y}],
    ),
    Mistake(
        "classes_swapped",
        "The classes have changed sides. An example with y = 1 wants a positive score, and one "
        "with y = 0 a negative score.",
        [{"signs": lambda y: 1 - 2 * y}],
    ),
    Mistake(
        "b_misused",
        "b is left out of the scores, or subtracted. It is the intercept θ₀, added to w·x.",
        [{"intercept": lambda b: 0}, {"intercept": lambda b: -b}],
    ),
    Mistake(
        "broadcast",
        "A column of shape (m, 1) meets a flat vector of shape (m,), so numpy pairs every label "
        "with every score. Give the two the same shape.",
        [{"multiply": lambda signs, scores: signs[:, None] * scores}],
    ),
]
