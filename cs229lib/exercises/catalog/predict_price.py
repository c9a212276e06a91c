"""θ₀ + θ₁z₁ + θ₂z₂, where z is the house scaled by the training set's μ and σ."""

from typing import Any

import numpy as np

from cs229lib.arrays import Vector
from cs229lib.exercises.exercise import Exercise, Function, Mistake
from cs229lib.exercises.inputs import draw, floats
from cs229lib.regression import add_intercept, z_scores


def solution(house: Vector, mu: Vector, sigma: Vector, theta: Vector) -> Any:
    return add_intercept(z_scores(house[None], mu, sigma)) @ theta


def formula(
    house: Vector,
    mu: Vector,
    sigma: Vector,
    theta: Vector,
    *,
    scale: Function = z_scores,
    extend: Function = lambda z: np.append(1, z),
    product: Function = np.matmul,
) -> Any:
    return product(extend(scale(house, mu, sigma)), theta)


PRODUCTS: list[Function] = [
    np.matmul,
    np.dot,
    np.multiply,
    lambda z, theta: theta @ z,
    lambda z, theta: np.dot(theta, z),
]

MISTAKES = [
    Mistake(
        "not_scaled",
        "The house goes in unscaled. θ was learnt on normalized features, so a new house has to "
        "be put in the same units, with the training set's μ and σ.",
        [{"scale": lambda house, mu, sigma: house}],
    ),
    Mistake(
        "intercept_lost",
        "The intercept is lost. θ has one entry more than the house has features: the first, "
        "θ₀, is the price of the average house, and it goes with x₀ = 1.",
        [
            {"extend": lambda z: np.append(0, z)},
            {"extend": lambda z: np.append(z, 0)},
            *({"extend": lambda z: z, "product": product} for product in PRODUCTS),
        ],
    ),
    Mistake(
        "intercept_last",
        "The 1 is at the wrong end, so every parameter meets the wrong feature. θ₀ comes first.",
        [{"extend": lambda z: np.append(z, 1)}],
    ),
    Mistake(
        "one_misplaced",
        "Three numbers meet two. θ has an entry for x₀ = 1, but μ and σ have none: the 1 joins "
        "the house after the scaling and before the product with θ.",
        # Adding the 1 too soon raises the very same error as theta * z without it.
        [{"scale": lambda house, mu, sigma: np.append(1, house) - mu}],
    ),
    Mistake(
        "own_statistics",
        "The house is scaled by its own mean and deviation, which mixes square feet with "
        "bedrooms. The μ and σ to use are those of the training set.",
        [
            {"scale": lambda house, mu, sigma: (house - house.mean()) / house.std()},
            {"scale": lambda house, mu, sigma: (house - house.mean()) / house.std(ddof=1)},
        ],
    ),
    Mistake(
        "not_centred",
        "μ is never taken away. The house has to be scaled exactly as the training rows were.",
        [{"scale": lambda house, mu, sigma: house / sigma}],
    ),
    Mistake(
        "not_divided",
        "The house is centred but not divided by σ. It has to be scaled exactly as the training "
        "rows were.",
        [{"scale": lambda house, mu, sigma: house - mu}],
    ),
    Mistake(
        "missing_brackets",
        "Only μ is divided by σ, because division comes before subtraction. The house's "
        "distance from the mean is what has to be divided.",
        [{"scale": lambda house, mu, sigma: house - mu / sigma}],
    ),
    Mistake(
        "scaling_reversed",
        "The scaling runs backwards, from normalized units to raw ones. The house arrives raw.",
        [{"scale": lambda house, mu, sigma: house * sigma + mu}],
    ),
    Mistake(
        "not_summed",
        "There is one value for each parameter. The price is the sum of those terms.",
        [{"product": np.multiply}],
    ),
]

# A house is its area and its bedrooms, as in the lesson.
CASES = [floats([1600, 4], [2000, 3], [800, 0.8], [340_000, 110_000, -6000])] + [
    (
        np.array([area, bedrooms]),
        draw(seed, 2.1, 3.9, 2) * [700, 1],
        draw(seed, 0.6, 0.9, 2) * [1000, 1],
        draw(seed, 1, 9, 3) * [100_000, 10_000, -1000],
    )
    for seed, (area, bedrooms) in enumerate([(900.0, 1.0), (1650.0, 2.0), (3200.0, 5.0)])
]

EXERCISE = Exercise("predict_price", ("price",), solution, formula, CASES, MISTAKES)
