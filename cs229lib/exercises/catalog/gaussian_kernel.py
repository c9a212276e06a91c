"""exp(−‖x − l‖² / 2σ²)."""

from typing import Any

import numpy as np

from cs229lib.arrays import Vector
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import draw, floats
from cs229lib.svm import GaussianKernel


def solution(x: Vector, l: Vector, sigma: float) -> Any:
    return GaussianKernel(sigma)(x[None], l[None])


def formula(
    x: Vector,
    l: Vector,
    sigma: float,
    *,
    distance: Function = lambda gap: gap @ gap,
    width: Function = lambda sigma: 2 * sigma**2,
    sign: int = -1,
    exp: Function = np.exp,
    height: Function = lambda sigma: 1,
) -> Any:
    return height(sigma) * exp(sign * distance(x - l) / width(sigma))


MISTAKES = [
    Mistake(
        "sigma_not_squared",
        "σ is not squared. It is a length, so a squared distance has to be set against twice "
        "its square.",
        [{"width": lambda sigma: sigma}, {"width": lambda sigma: 2 * sigma}],
    ),
    Mistake(
        "no_two",
        "The 2 is missing from the denominator, so the bump is too narrow. At a distance of σ "
        "the similarity should be exp(−½), about 0.61.",
        [{"width": lambda sigma: sigma**2}],
    ),
    Mistake(
        "two_squared",
        "The 2 is squared along with σ, so the bump is too wide. In 2σ² the square belongs to σ.",
        [{"width": lambda sigma: (2 * sigma) ** 2}],
    ),
    Mistake(
        "sigma_as_gamma",
        "σ is used as scikit-learn's γ, which multiplies the squared distance. They pull in "
        "opposite directions: a larger σ makes a wider bump, and γ = 1/(2σ²).",
        [{"width": lambda sigma: 1 / sigma}],
    ),
    Mistake(
        "missing_brackets",
        "The exponent is multiplied by σ², not divided. Python works from left to right, so "
        "a / 2 * b means (a / 2) · b.",
        [{"width": lambda sigma: 2 / sigma**2}],
    ),
    Mistake(
        "distance_not_squared",
        "The distance is not squared, which gives the bump a sharp peak. A norm has already "
        "taken the square root.",
        [{"distance": np.linalg.norm}, {"distance": lambda gap: np.abs(gap).sum()}],
    ),
    Mistake(
        "sum_squared",
        "The differences are added first and squared afterwards, so opposite ones cancel. Each "
        "coordinate's difference has to be squared on its own.",
        [{"distance": lambda gap: gap.sum() ** 2}],
    ),
    Mistake(
        "not_summed",
        "The coordinates' squared differences are not added up. Two points have one squared "
        "distance, their sum, and so one similarity.",
        [{"distance": np.square}, {"distance": lambda gap: np.mean(gap**2)}],
    ),
    Mistake(
        "wrong_sign",
        "The exponent is positive, so the similarity grows with distance. It should be 1 at the "
        "landmark and fall towards 0.",
        [{"sign": 1}],
    ),
    Mistake(
        "no_exp",
        "This is only the exponent. The exponential turns it into a similarity between 0 and 1.",
        [{"exp": lambda exponent: exponent}],
    ),
    Mistake(
        "density",
        "This is scaled like the normal density, whose area is 1. The kernel has no factor in "
        "front: its height at the landmark is 1.",
        [{"height": lambda sigma: 1 / (sigma * np.sqrt(2 * np.pi))}],
    ),
    Mistake(
        "caret_for_power",
        "Python's ^ works on the bits of whole numbers. A power is written **.",
        [{"distance": lambda gap: gap ^ 2}, {"width": lambda sigma: sigma ^ 2}],
    ),
]

CASES = [
    (*floats([1, 6], [4, 2]), 3.0),
    (*floats([1.5, -2], [1.5, -2]), 0.7),  # at the landmark
    *((draw(9, -1, 2, n), draw(10, -1, 2, n), s) for n, s in [(2, 0.3), (3, 1.6), (5, 4.0)]),
]

EXERCISE = Exercise("gaussian_kernel", ("similarity",), solution, formula, CASES, MISTAKES)
