"""The smallest of the signed distances ±(w·x + b) / ‖w‖, with labels 0 and 1."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.catalog.scores import SCORE_MISTAKES, signed_scores
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import classification_inputs
from cs229lib.svm import geometric_margin


def formula(
    X: Matrix,
    y: Vector,
    w: Vector,
    b: float,
    *,
    pick: Function = np.min,
    normal: Function = lambda w, b: w,
    length: Function = np.linalg.norm,
    sides: int = 1,
    **score_steps: Any,
) -> Any:
    return sides * pick(signed_scores(X, y, w, b, **score_steps)) / length(normal(w, b))


MISTAKES = [
    Mistake(
        "not_divided",
        "This is the functional margin, a score. Doubling w and b doubles it while the boundary "
        "stays put. A score becomes a distance only when measured against the length of w.",
        [{"length": lambda w: 1}],
    ),
    Mistake(
        "b_in_norm",
        "b is counted in the length. The direction across the boundary is w alone; b only "
        "slides the boundary along it.",
        [{"normal": np.append}],
    ),
    Mistake(
        "full_width",
        "This is the width of a band on both sides of the boundary. The margin is measured on "
        "one side, from the boundary to the example that does worst.",
        [{"sides": 2}, {"sides": 2, "pick": lambda scores: 1}],
    ),
    Mistake(
        "sign_lost",
        "The sign is lost. The label says which side is the right one, and an example on the "
        "wrong side has a negative distance, which makes the margin negative.",
        [
            {"pick": lambda scores: np.abs(scores).min()},
            {"pick": lambda scores: np.abs(scores.min())},
            {"signs": np.ones_like},
        ],
    ),
    *SCORE_MISTAKES,
    Mistake(
        "examples_ignored",
        "1/‖w‖ is the margin only when the nearest example has a signed score of exactly 1, as "
        "in a trained hard-margin SVM. For any other line, the examples have to be measured.",
        [{"pick": lambda scores: 1}],
    ),
    Mistake(
        "not_the_smallest",
        "The margin of a data set is a single distance, that of the example which does worst.",
        [{"pick": np.max}, {"pick": np.mean}, {"pick": np.sum}, {"pick": lambda scores: scores}],
    ),
    Mistake(
        "wrong_norm",
        "The scores are divided by something other than the length of w, which is the square "
        "root of its sum of squares.",
        [{"length": lambda w: w @ w}, {"length": lambda w: np.abs(w).sum()}, {"length": len}],
    ),
]

EXERCISE = Exercise(
    "geometric_margin", ("margin",), geometric_margin, formula, classification_inputs(), MISTAKES
)
