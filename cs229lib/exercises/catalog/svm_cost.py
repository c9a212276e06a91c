"""C · Σ hinge + ‖w‖² / 2, with labels 0 and 1."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.catalog.scores import SCORE_MISTAKES, signed_scores
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import classification_inputs
from cs229lib.svm import cost1, svm_cost


def formula(
    X: Matrix,
    y: Vector,
    w: Vector,
    b: float,
    C: float,
    *,
    hinge: Function = cost1,
    total: Function = np.sum,
    penalized: Function = lambda w, b: w,
    size: Function = lambda w: w @ w,
    half: float = 1 / 2,
    weigh: Function = lambda C, loss, penalty: C * loss + penalty,
    **score_steps: Any,
) -> Any:
    loss = total(hinge(signed_scores(X, y, w, b, **score_steps)))
    return weigh(C, loss, half * size(penalized(w, b)))


MISTAKES = [
    *SCORE_MISTAKES,
    Mistake(
        "b_penalized",
        "b is in the penalty. Only w sets the width of the margin; b slides the boundary, and "
        "that should cost nothing.",
        [{"penalized": np.append}],
    ),
    Mistake(
        "c_on_wrong_term",
        "C is on the wrong term. It is the price of violating the margin, so it weighs the "
        "hinge costs and leaves the penalty on w alone. It is λ that sits on the penalty.",
        [
            {"weigh": lambda C, loss, penalty: loss + C * penalty},
            {"weigh": lambda C, loss, penalty: loss + penalty / C},
            {"weigh": lambda C, loss, penalty: C * (loss + penalty)},
        ],
    ),
    Mistake(
        "c_ignored",
        "C is not used. It sets how much the hinge costs count against the penalty on w.",
        [{"weigh": lambda C, loss, penalty: loss + penalty}],
    ),
    Mistake(
        "mean_for_sum",
        "The hinge costs are averaged. Unlike the regression cost, the SVM's has no 1/m: it "
        "adds them up.",
        [{"total": np.mean}],
    ),
    Mistake(
        "not_summed",
        "The examples' hinge costs are not added up. The cost is one number, and all of them "
        "count towards it.",
        [{"total": lambda costs: costs}],
    ),
    Mistake(
        "no_penalty",
        "The penalty on w is missing. Without it nothing favours a wide margin.",
        [{"half": 0}],
    ),
    Mistake("no_half", "The penalty on w lacks its ½.", [{"half": 1}]),
    Mistake(
        "norm_not_squared",
        "The penalty uses the length of w. It should use the squared length.",
        [{"size": np.linalg.norm}],
    ),
    Mistake(
        "not_clipped",
        "Examples beyond the margin earn a negative cost. The hinge is flat there: it never "
        "goes below 0.",
        [{"hinge": lambda z: 1 - z}],
    ),
    Mistake(
        "max_for_maximum",
        "max and np.max look for the largest entry of an array. The hinge compares each entry "
        "with 0 on its own, and numpy has another function for that.",
        [
            {"hinge": lambda z: max(0, 1 - z)},
            {"hinge": lambda z: np.max(0, 1 - z)},
            {"hinge": lambda z: np.max(1 - z, 0)},
        ],
    ),
    Mistake(
        "no_margin",
        "Only misclassified examples pay. The hinge asks for more than the right side: an "
        "example is free once its signed score reaches 1.",
        [{"hinge": lambda z: cost1(z + 1)}],
    ),
    Mistake(
        "hinge_squared",
        "The hinge costs are squared. Here the cost rises in a straight line.",
        [{"hinge": lambda z: cost1(z) ** 2}],
    ),
]

C_VALUES = [3.0, 0.3, 10.0, 1.7, 40.0]
CASES = [(*data, C) for data, C in zip(classification_inputs(), C_VALUES, strict=True)]

EXERCISE = Exercise("svm_cost", ("cost",), svm_cost, formula, CASES, MISTAKES)
