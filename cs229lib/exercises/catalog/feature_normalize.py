"""(X − μ) / σ, column by column, with the sample deviation."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import draw, floats
from cs229lib.regression import feature_normalize


def solution(X: Matrix) -> Any:
    return tuple(feature_normalize(X))


def formula(
    X: Matrix,
    *,
    mean_axis: int | None = 0,
    spread_axis: int | None = 0,
    keepdims: bool = False,
    spread: Function = np.std,
    ddof: int = 1,
    scale: Function = lambda X, mu, sigma: (X - mu) / sigma,
    report: Function = lambda mu, sigma: (mu, sigma),
) -> Any:
    mu = np.mean(X, axis=mean_axis, keepdims=keepdims)
    sigma = spread(X, axis=spread_axis, keepdims=keepdims, ddof=ddof)
    return scale(X, mu, sigma), *report(mu, sigma)


MISTAKES = [
    Mistake(
        "ddof_zero",
        "σ is computed by dividing by m, which is numpy's default. The course, like Octave, "
        "uses the sample deviation, which divides by m − 1.",
        [{"ddof": 0}],
    ),
    Mistake(
        "wrong_axis",
        "The statistics run along the rows, mixing one example's different features. A feature "
        "is a column, and the axis that you name is the one that gets averaged away.",
        [{"mean_axis": 1, "spread_axis": 1, "keepdims": keep} for keep in (False, True)],
    ),
    Mistake(
        "no_axis",
        "One statistic is taken over the whole table. Each feature has its own units, so each "
        "column needs its own μ and σ.",
        [{"mean_axis": None, "spread_axis": None}, {"mean_axis": None}, {"spread_axis": None}],
    ),
    Mistake(
        "variance",
        "The variance stands in for the deviation. It is in squared units; σ is its square "
        "root, in the units of the feature.",
        [{"spread": np.var}, {"report": lambda mu, sigma: (mu, sigma**2)}],
    ),
    Mistake(
        "range_for_deviation",
        "The features are divided by their range. That is a fair way to scale, but here σ is "
        "the standard deviation.",
        [{"spread": lambda X, ddof, **along: np.ptp(X, **along)}],
    ),
    Mistake(
        "not_centred",
        "The mean is never taken away, so the columns of X_norm are not centred on 0.",
        [
            {"scale": lambda X, mu, sigma: X / sigma},
            {"scale": lambda X, mu, sigma: X / sigma, "report": lambda mu, sigma: (0 * mu, sigma)},
        ],
    ),
    Mistake(
        "not_divided",
        "The columns are centred, but each keeps its own spread. After scaling, every column "
        "should have a deviation of 1.",
        [{"scale": lambda X, mu, sigma: X - mu}],
    ),
    Mistake(
        "missing_brackets",
        "Only μ is divided by σ, because division comes before subtraction. It is the distance "
        "from the mean that has to be divided.",
        [{"scale": lambda X, mu, sigma: X - mu / sigma}],
    ),
    Mistake(
        "not_applied",
        "X comes back unscaled. The first value to return is the scaled table.",
        [{"scale": lambda X, mu, sigma: X}],
    ),
]

CASES = [floats([[1, 10], [4, 20], [7, 60]])] + [
    (draw(8, 1, 9, m, n) * 10.0 ** np.arange(n),) for m, n in [(4, 2), (5, 3), (8, 2), (9, 4)]
]

EXERCISE = Exercise(
    "feature_normalize", ("X_norm", "mu", "sigma"), solution, formula, CASES, MISTAKES
)
