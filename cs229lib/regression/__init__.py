"""Linear regression. X is the design matrix: one row per example, with a first column of ones."""

from cs229lib.regression.cost import compute_cost, cost, cost_gradient
from cs229lib.regression.descent import (
    Descent,
    descent_steps,
    gradient_descent,
    max_stable_alpha,
    stochastic_gradient_descent,
    stochastic_steps,
)
from cs229lib.regression.features import Normalized, add_intercept, feature_normalize, z_scores
from cs229lib.regression.least_squares import RankWarning, normal_equation, solve_by_qr

__all__ = [
    "Descent",
    "Normalized",
    "RankWarning",
    "add_intercept",
    "compute_cost",
    "cost",
    "cost_gradient",
    "descent_steps",
    "feature_normalize",
    "gradient_descent",
    "max_stable_alpha",
    "normal_equation",
    "solve_by_qr",
    "stochastic_gradient_descent",
    "stochastic_steps",
    "z_scores",
]
