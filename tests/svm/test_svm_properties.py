"""What must hold at any optimum, on seeded problems of many kinds."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from cs229lib import GaussianKernel, LinearKernel, PolynomialKernel, svm_cost, train_svm
from cs229lib.svm import smo_steps
from cs229lib.svm.dual import box


def laplacian(A, B):
    return np.exp(-cdist(A, B))


KERNELS = [LinearKernel(), GaussianKernel(0.3), GaussianKernel(3), PolynomialKernel(3), laplacian]
each_kernel = pytest.mark.parametrize(
    "kernel", KERNELS, ids=lambda k: getattr(k, "__name__", str(k))
)


def problem(seed, m=60, n=2):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(m, n))
    signs = np.where(X[:, 0] + 0.5 * X[:, -1] ** 2 + 0.4 * rng.normal(size=m) > 0.4, 1, -1)
    signs[:2] = 1, -1
    return X, signs


def assert_kkt(model, X, signs, tolerance=1e-5):
    """Recomputed from the multipliers alone."""
    a, K = model.multipliers, model.kernel(X, X)
    margins = signs * (K @ (a * signs) + model.b)
    assert 0 <= a.min() <= a.max() <= model.C
    assert abs(a @ signs) <= 1e-9 * a.max()
    assert margins[a < model.C].min(initial=1) > 1 - tolerance
    assert margins[a > 0].max() < 1 + tolerance
    assert model.support.tolist() == np.flatnonzero(a).tolist()
    assert_allclose(model.slack, np.maximum(0, 1 - margins), atol=tolerance)
    norm_squared = (a * signs) @ K @ (a * signs)
    assert model.objective == pytest.approx(model.C * model.slack.sum() + norm_squared / 2)
    dual = a.sum() - norm_squared / 2
    assert model.duality_gap == pytest.approx(model.objective - dual, abs=1e-7 * dual)


@each_kernel
def test_the_kkt_conditions_hold(kernel):
    for seed in range(40):
        rng = np.random.default_rng(seed)
        X, signs = problem(seed, rng.choice([2, 5, 30, 120]), rng.choice([1, 2, 8]))
        X = X.round() if seed % 3 == 0 else X  # ties, and points that repeat with either label
        assert_kkt(train_svm(X, signs, 10 ** rng.uniform(-3, 3), kernel), X, signs)


@each_kernel
def test_the_kkt_conditions_hold_when_rows_are_solved_in_blocks(kernel):
    X, signs = problem(0, m=1500)
    assert_kkt(train_svm(X, signs, 3, kernel), X, signs)


def test_thousands_of_free_multipliers_still_meet_the_promised_gap():
    X, signs = problem(0, m=1500, n=30)
    model = train_svm(X, signs, 10, GaussianKernel(3))
    assert np.count_nonzero((model.multipliers > 0) & (model.multipliers < 10)) > 1000
    assert model.duality_gap <= 1e-4 * model.objective
    assert_kkt(model, X, signs, tolerance=1e-2)


@pytest.mark.parametrize("n", [50, 600])
def test_a_linear_model_may_have_more_features_than_rows(n):
    X, signs = problem(1, m=30, n=n)
    model = train_svm(X + 5, signs)
    assert_kkt(model, X + 5, signs)
    assert model.objective == pytest.approx(svm_cost(X + 5, signs, model.w, model.b, 1))


@each_kernel
def test_the_order_of_rows_and_the_names_of_classes_do_not_matter(kernel):
    X, signs = problem(2)
    scores = train_svm(X, signs, 5, kernel).decision_function(X)
    assert_allclose(
        train_svm(X[::-1], -signs[::-1], 5, kernel).decision_function(X), -scores, atol=1e-6
    )


@each_kernel
def test_removing_a_non_support_vector_leaves_the_boundary(kernel):
    X, signs = problem(3)
    model = train_svm(X, signs, 5, kernel)
    fewer = train_svm(X[model.support], signs[model.support], 5, kernel)
    assert len(model.support) < len(X)
    assert_allclose(fewer.decision_function(X), model.decision_function(X), atol=1e-6)


@each_kernel
def test_repeating_every_row_is_doubling_c(kernel):
    X, signs = problem(4)
    twice = train_svm(np.tile(X, (2, 1)), np.tile(signs, 2), 1, kernel)
    assert_allclose(
        twice.decision_function(X), train_svm(X, signs, 2, kernel).decision_function(X), atol=1e-6
    )


@pytest.mark.parametrize("scale", [1e-4, 1, 1e5])
def test_turning_shifting_and_scaling_the_plane_keeps_the_scores(scale):
    X, signs = problem(5)
    moved = scale * (X @ [[0.6, -0.8], [0.8, 0.6]] + 1000)
    for before, after in [
        (train_svm(X, signs, 2), train_svm(moved, signs, 2 / scale**2)),
        (
            train_svm(X, signs, 2, GaussianKernel(1)),
            train_svm(moved, signs, 2, GaussianKernel(scale)),
        ),
    ]:
        assert_allclose(after.decision_function(moved), before.decision_function(X), atol=1e-6)


@each_kernel
def test_a_warm_start_gives_the_same_model_as_a_cold_one(kernel):
    X, signs = problem(6, m=150)
    for seed, C in enumerate([0.01, 1, 100]):
        guess = np.random.default_rng(seed).uniform(-1, 5, len(X))
        cold, warm = train_svm(X, signs, C, kernel), train_svm(X, signs, C, kernel, start=guess)
        assert_allclose(warm.decision_function(X), cold.decision_function(X), atol=1e-6)
        assert warm.support.tolist() == cold.support.tolist()


@each_kernel
def test_the_grid_has_one_row_for_each_x2(kernel):
    model = train_svm(*problem(7), 1, kernel)
    x1, x2 = [-1, 0, 2], [0.5, 1]
    expected = [[model.decision_function([a, b]).item() for a in x1] for b in x2]
    assert_allclose(model.decision_grid(x1, x2), expected, atol=1e-12)


def test_every_smo_step_moves_its_pair_and_raises_the_dual():
    X, signs = problem(8, m=25)
    K, beta, duals = X @ X.T, np.zeros(25), [0]
    before = beta.copy()
    for pair in smo_steps(K, beta, signs * 1.0, *box(signs, 1)):
        assert set(np.flatnonzero(beta != before)) <= set(pair)
        before = beta.copy()
        duals.append(signs @ beta - beta @ K @ beta / 2)
    assert np.diff(duals).min() > -1e-12
    assert duals[-1] == pytest.approx(train_svm(X, signs).objective)


def test_training_and_predicting_form_no_matrix_of_all_pairs():
    X, signs = problem(9, m=6000)
    tracemalloc.start()
    train_svm(X, signs, 0.1, GaussianKernel(1)).predict(np.tile(X, (5, 1)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6  # all pairs would take 288 MB


def test_many_repeated_rows_do_not_swell_the_gaussian_kernel():
    X = np.tile(problem(10, m=3, n=200)[0], (150, 1))
    tracemalloc.start()
    K = GaussianKernel(1)(X, X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (K[::3, ::3] == 1).all()
    assert (K[1::3, 1::3] == 1).all()
    assert peak < 20e6  # all the close pairs at once would take over 100 MB
