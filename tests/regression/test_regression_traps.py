"""Small inputs that trip learners, bad input, and the limits."""

import numpy as np
import pytest
from pytest import approx

from cs229lib import (
    RankWarning,
    add_intercept,
    compute_cost,
    feature_normalize,
    gradient_descent,
    max_stable_alpha,
    normal_equation,
    stochastic_gradient_descent,
)
from cs229lib.inputs import MAX_ROWS

pytestmark = pytest.mark.filterwarnings("error")

X, Y = np.array([[1.0, 1], [1, 2], [1, 3]]), np.array([1.0, 2, 3])
DESCENTS = [gradient_descent, stochastic_gradient_descent]
FITS = {
    "cost": lambda X, y: compute_cost(X, y, [0, 0]),
    "batch": lambda X, y: gradient_descent(X, y, [0, 0], 0.1, 3),
    "stochastic": lambda X, y: stochastic_gradient_descent(X, y, [0, 0], 0.1, 3),
    "normal": normal_equation,
}


def test_a_column_of_targets_does_not_broadcast():
    assert compute_cost(X, Y[:, None], [0, 1]) == 0
    assert compute_cost(X, Y, [[0], [1]]) == 0


def test_the_deviation_is_octaves():
    scaled, mu, sigma = feature_normalize([1, 2, 3])
    assert (scaled.tolist(), mu.tolist(), sigma.tolist()) == ([[-1], [0], [1]], [2], [1])


@pytest.mark.parametrize("constant", [[5, 5, 5], [0.1, 0.1, 0.1], [0.3, 0.1 + 0.2, 0.3], [0, 0, 0]])
def test_a_constant_feature_becomes_zero(constant):
    scaled = feature_normalize(np.column_stack([[1, 2, 3], constant]))
    assert scaled.X.tolist() == [[-1, 0], [0, 0], [1, 0]]
    assert scaled.apply([2, constant[0]]).tolist() == [[0, 0]]


@pytest.mark.parametrize("feature", [1e-20 * Y, 1e9 + Y])
def test_a_small_spread_is_not_taken_for_a_constant(feature):
    assert feature_normalize(feature).X[:, 0] == approx([-1, 0, 1])


def test_parameters_are_updated_together():
    assert gradient_descent(X, Y, [0, 0], 0.1, 1).theta == approx([0.2, 7 / 15])


def test_a_diverging_run_keeps_a_finite_history_and_names_the_limit():
    run = gradient_descent(X, Y, [0, 0], 1, 1000)
    assert run.diverged and 100 < len(run.costs) == len(run.thetas) < 1001
    assert np.isfinite(run.costs).all() and np.isfinite(run.thetas).all()
    with pytest.raises(ValueError, match=r"alpha = 1 .* 0\.36059"):
        _ = run.theta


def test_a_diverging_stochastic_run_names_its_own_safe_value():
    with pytest.raises(ValueError, match=r"below 0\.2\."):  # 2 / (1² + 3²)
        _ = stochastic_gradient_descent(X, Y, [0, 0], 5, 500).theta


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64])
def test_integers_give_the_result_of_the_same_floats(kind):
    big, y, theta = 40 * X, 40 * Y[::-1], np.array([3.0, 2])  # their products overflow 8 bits
    whole = [array.astype(kind) for array in (big, y, theta)]
    assert compute_cost(*whole) == compute_cost(big, y, theta)
    assert (normal_equation(*whole[:2]) == normal_equation(big, y)).all()
    assert max_stable_alpha(whole[0]) == max_stable_alpha(big)
    assert (feature_normalize(whole[0]).X == feature_normalize(big).X).all()
    for descend in DESCENTS:
        assert (descend(*whole, 1e-5, 3).thetas == descend(big, y, theta, 1e-5, 3).thetas).all()


@pytest.mark.parametrize("descend", DESCENTS)
def test_the_same_start_gives_the_same_run_twice(descend):
    start = np.zeros(2)
    first, second = (descend(X, Y, start, 0.1, 5) for _ in range(2))
    assert (first.thetas == second.thetas).all() and not start.any()


def test_normalized_and_raw_theta_are_one_model():
    scaled = feature_normalize(Y)
    theta = gradient_descent(add_intercept(scaled.X), 2 * Y, [0, 0], 0.5, 200).theta
    assert theta == approx([4, 2])
    assert scaled.raw_theta(theta) == approx([0, 2])
    assert normal_equation(X, 2 * Y) == approx([0, 2])
    assert add_intercept(scaled.apply([3])) @ theta == approx([6])


@pytest.mark.parametrize(
    ("matrix", "cause"),
    [
        (np.column_stack([X, 2 * Y]), "dependent"),
        (np.column_stack([X, 0 * Y]), "dependent"),
        (np.vander(Y, 5), "fewer rows than columns"),
    ],
)
def test_a_singular_problem_predicts_exactly_and_names_the_cause(matrix, cause):
    with pytest.warns(RankWarning, match=cause):
        theta = normal_equation(matrix, Y)
    assert matrix @ theta == approx(Y, abs=1e-12)


def test_a_feature_in_tiny_units_is_not_taken_for_a_dependent_one():
    assert normal_equation(X * [1, 1e-18], Y + 1) == approx([1, 1e18])


@pytest.mark.parametrize("fit", ["cost", "batch", "stochastic"])
def test_forgotten_ones_point_to_add_intercept(fit):
    with pytest.raises(ValueError, match=r"\(3, 1\).*\(2,\).*add_intercept"):
        FITS[fit](X[:, 1:], Y)


@pytest.mark.parametrize("fit", FITS)
@pytest.mark.parametrize(
    ("features", "y", "message"),
    [
        ([[1, 1], [1, 2], [1, np.nan]], Y, "X has nan at row 2, column 1"),
        (X, [1, np.inf, 3], "y has inf at row 1"),
        (X, [1, 2], r"X has shape \(3, 2\) but y has 2 values"),
        (X, np.ones((3, 2)), "y has shape .* flat vector"),
        (np.ones((3, 2, 2)), Y, "one row per example"),
        (np.empty((0, 2)), [], "X is empty"),
        ([[1, 1], [1], [1, 3]], Y, "X must hold plain numbers"),
        (X, ["low", "high", "low"], "y must hold plain numbers"),
    ],
)
def test_bad_data_is_refused_by_name(fit, features, y, message):
    with pytest.raises(ValueError, match=message):
        FITS[fit](features, y)


@pytest.mark.parametrize("descend", DESCENTS)
@pytest.mark.parametrize(
    ("alpha", "count", "message"),
    [
        *[(a, 5, "alpha must be a positive") for a in (0, -0.1, np.nan, np.inf, "0.1", None)],
        *[(0.1, k, r"num_\w+ must be a whole number") for k in (-1, 2.5, np.inf, None)],
        (0.1, 10**9, "history too large.*normal_equation"),
    ],
)
def test_bad_settings_are_refused_by_name(descend, alpha, count, message):
    with pytest.raises(ValueError, match=message):
        descend(X, Y, [0, 0], alpha, count)


def test_scaling_refuses_rows_and_theta_of_the_wrong_length():
    scaled = feature_normalize([[1, 2], [3, 5]])
    with pytest.raises(ValueError, match="no column of ones"):
        scaled.apply([1, 1650, 3])
    with pytest.raises(ValueError, match="Pass 3"):
        scaled.raw_theta([1, 2])
    with pytest.raises(ValueError, match="apply"):
        feature_normalize([[1650, 3]])


def test_a_million_rows_are_fitted_and_too_many_are_refused():
    x = np.linspace(0, 1, 1_000_000)
    assert normal_equation(add_intercept(x), 3 - 2 * x) == approx([3, -2])
    with pytest.raises(ValueError, match="at most 10,000,000"):
        add_intercept(np.broadcast_to(1.0, MAX_ROWS + 1))


def test_forgotten_ones_are_caught_when_theta_is_a_column_too():
    with pytest.raises(ValueError, match=r"\(3, 1\).*\(2, 1\).*add_intercept"):
        compute_cost([[1], [2], [3]], [1, 2, 3], [[0], [1]])
