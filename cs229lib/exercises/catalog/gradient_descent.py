"""θ ← θ − α Xᵀ(Xθ − y) / m, num_iters times, keeping J."""

from typing import Any

import numpy as np

from cs229lib.arrays import Matrix, Vector
from cs229lib.exercises.catalog.compute_cost import formula as cost_formula
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import regression_inputs
from cs229lib.exercises.results import Anything, OneOf
from cs229lib.regression import gradient_descent


def any_history(costs: Vector) -> OneOf:
    """J may be kept after each step, before each step, or at the start and after each step."""
    return OneOf([costs[1:], costs[:-1], costs])


def solution(*arguments: Any) -> tuple[Vector, OneOf]:
    descent = gradient_descent(*arguments)
    return descent.theta, any_history(descent.costs)


def together(X: Matrix, y: Vector, theta: Vector, rate: float) -> Vector:
    return theta - rate * X.T @ (X @ theta - y)


def one_parameter_at_a_time(X: Matrix, y: Vector, theta: Vector, rate: float) -> Vector:
    for j in range(len(theta)):
        theta = np.where(np.arange(len(theta)) == j, together(X, y, theta, rate), theta)
    return theta


def one_example_at_a_time(X: Matrix, y: Vector, theta: Vector, rate: float) -> Vector:
    for i in range(len(y)):
        theta = together(X[[i]], y[[i]], theta, rate)
    return theta


def two_columns(X: Matrix) -> Matrix:
    return np.where(np.arange(X.shape[1]) < 2, X, 0)


def formula(
    X: Matrix,
    y: Vector,
    theta: Vector,
    alpha: float,
    num_iters: int,
    *,
    start: Function = np.copy,
    steps: Function = lambda asked: asked,
    update: Function = together,
    slope_at: int = -1,
    frozen: slice = slice(0),
    seen: Function = lambda X: X,
    sign: int = 1,
    count: Function = len,
    rate: Function = lambda alpha: alpha,
    cost: Function = cost_formula,
    history: Function = any_history,
) -> Any:
    path = [start(theta)]
    X = X[:, : len(path[0])]
    for _ in range(steps(num_iters)):
        step = update(seen(X), y, path[slope_at], sign * rate(alpha) / count(X)) - path[slope_at]
        step[frozen] = 0
        path.append(path[-1] + step)
    costs = np.array([cost(X, y, each) for each in path])
    # A loop of the wrong length can leave slots of the history that were never filled.
    return path[-1], history(costs) if steps(num_iters) == num_iters else Anything()


MISTAKES = [
    Mistake(
        "not_simultaneous",
        "The parameters are updated one after another, so the slope for θ₁ is taken after θ₀ "
        "has moved. Every slope in a step must come from the same θ. (A second name for an "
        "array is not a copy of it.)",
        [{"update": one_parameter_at_a_time}],
    ),
    Mistake(
        "wrong_sign",
        "The steps go uphill. The gradient points to where J rises fastest, and descent goes "
        "the other way. Look at the sign of the step, and at which way round the error is.",
        [{"sign": -1}],
    ),
    Mistake(
        "no_mean",
        "The gradient lacks its 1/m. J is an average over the examples, so its slope is too.",
        [{"count": lambda X: 1}],
    ),
    Mistake(
        "wrong_m",
        "The gradient is divided by the wrong count. m is the number of examples: all the rows "
        "of X, once.",
        [
            {"count": lambda X: len(X) - 1},
            {"count": lambda X: X.shape[1]},
            {"count": lambda X: len(X) ** 2},
        ],
    ),
    Mistake(
        "factor_of_two",
        "Each step is off by a factor of 2. Differentiating the square gives a 2 that cancels "
        "the ½ in J, so neither is left in the gradient.",
        [{"rate": lambda alpha: alpha / 2}, {"rate": lambda alpha: alpha * 2}],
    ),
    Mistake(
        "alpha_ignored",
        "α is not used. The gradient gives the direction, and α says how far to go along it.",
        [{"rate": lambda alpha: 1}],
    ),
    Mistake(
        "step_too_few",
        "θ is one step short. Count the turns of the loop: a range starts at 0 and stops before "
        "its end.",
        [{"steps": lambda asked: asked - 1}],
    ),
    Mistake(
        "step_too_many",
        "θ has gone one step too far. Count the turns of the loop: there should be num_iters.",
        [{"steps": lambda asked: asked + 1}],
    ),
    Mistake(
        "one_step_only",
        "θ has moved by a single step. Each step has to start where the last one ended, and the "
        "return belongs after the loop.",
        [{"steps": lambda asked: 1}],
    ),
    Mistake(
        "theta_not_updated",
        "θ comes back as it went in. The result of each step has to become the new θ.",
        [{"steps": lambda asked: 0}],
    ),
    Mistake(
        "stale_gradient",
        "Every step uses the slope at the starting θ. The errors change as θ moves, so they "
        "have to be worked out again inside the loop.",
        [{"slope_at": 0}],
    ),
    Mistake(
        "start_ignored",
        "The descent starts from zeros. It should start from the θ that it is given.",
        [{"start": np.zeros_like}],
    ),
    Mistake(
        "stochastic",
        "θ moves after each example, which is stochastic descent. A batch step first gathers "
        "the slope from all the examples, and then moves once.",
        [{"update": one_example_at_a_time}],
    ),
    Mistake(
        "no_feature_factor",
        "Every parameter gets the same step. In the slope for θⱼ, each example's error is "
        "weighted by that example's feature xⱼ.",
        [{"update": lambda X, y, theta, rate: theta - rate * np.sum(X @ theta - y)}],
    ),
    Mistake(
        "no_transpose",
        "The sizes in the gradient do not fit. There is one error for each row of X, and the "
        "gradient needs one sum for each column.",
        [
            {"update": lambda X, y, theta, rate: X @ (X @ theta - y)},
            {"update": lambda X, y, theta, rate: np.dot(X, X @ theta - y)},
            {"update": lambda X, y, theta, rate: (X @ theta - y) * X},
        ],
    ),
    Mistake(
        "broadcast",
        "A column meets a flat vector, so the errors become an m × m table and the gradient a "
        "matrix. Keep y and θ both flat, or make both columns.",
        [
            {"start": lambda theta: theta[:, None], "history": lambda costs: Anything()},
            {"update": lambda X, y, theta, rate: together(X, y[:, None], theta, rate)},
        ],
    ),
    Mistake(
        "one_feature_only",
        "Only θ₀ and θ₁ are learnt, which is right for a single feature. X may have any number "
        "of columns, and each has its own parameter.",
        [
            {"start": lambda theta: theta[:2]},
            {"frozen": slice(2, None)},
            {"seen": two_columns},
            {"seen": two_columns, "cost": lambda X, *rest: cost_formula(two_columns(X), *rest)},
        ],
    ),
    Mistake(
        "history_scale",
        "The values in J_history are not J, which has both a ½ and a 1/m.",
        [
            {"cost": lambda X, y, theta: cost_formula(X, y, theta, half=1)},
            {"cost": lambda X, y, theta: cost_formula(X, y, theta) * len(y)},
            {"cost": lambda X, y, theta: cost_formula(X, y, theta, half=1) * len(y)},
        ],
    ),
    Mistake(
        "history_not_kept",
        "J_history should gain one value of J on every turn of the loop.",
        [
            {"history": lambda costs: OneOf([np.asarray(costs[-1]), np.asarray(costs[-2])])},
            {"history": lambda costs: OneOf([costs[:0], np.zeros(len(costs) - 1)])},
        ],
    ),
]

ALPHAS_AND_STEPS = [(0.1, 2), (0.03, 3), (0.02, 4), (0.07, 6), (0.01, 5)]
CASES = [(*data, *rest) for data, rest in zip(regression_inputs(), ALPHAS_AND_STEPS, strict=True)]

EXERCISE = Exercise("gradient_descent", ("theta", "J_history"), solution, formula, CASES, MISTAKES)
