"""Right solutions in many styles all pass."""

import math

import numpy as np
import pandas as pd
import pytest
from numpy.linalg import inv, norm
from scipy.spatial.distance import sqeuclidean
from scipy.stats import zscore
from sklearn.linear_model import LinearRegression
from sklearn.metrics import hinge_loss, mean_squared_error
from sklearn.metrics.pairwise import rbf_kernel

import cs229lib
from cs229lib import check


def J(X, y, theta):
    return np.sum((X @ theta - y) ** 2) / (2 * len(y))


def cost_by_loops(X, y, theta):
    total = 0
    for i in range(len(X)):
        h = 0
        for j in range(len(theta)):
            h += theta[j] * X[i][j]
        total += math.pow(h - y[i], 2)
    return total / 2 / len(X)


def cost_by_matrices(X, y, theta):
    errors = np.matrix(X) * np.matrix(theta).T - np.matrix(y).T
    return errors.T * errors / (2 * len(y))


def descent_keeping_j_before(X, y, theta, alpha, num_iters):
    theta, history = theta.copy(), []
    for _ in range(num_iters):
        history.append(J(X, y, theta))
        theta -= alpha / len(y) * (X @ theta - y) @ X
    return theta, history


def descent_keeping_every_j(X, y, theta, alpha, num_iters):
    history = [J(X, y, theta)]
    for _ in range(num_iters):
        theta = theta + alpha * ((y - X @ theta)[:, None] * X).mean(axis=0)
        history.append(cost_by_matrices(X, y, theta))
    return [theta, history]


def descent_in_columns(X, y, theta, alpha, num_iters):
    y, theta, history = y.reshape(-1, 1), theta.reshape(-1, 1), np.zeros((num_iters, 1))
    for k in range(num_iters):
        theta = theta - alpha / len(y) * X.T.dot(X.dot(theta) - y)
        history[k] = J(X, y, theta)
    return theta, history


def descent_in_lists(X, y, theta, alpha, num_iters):
    history = []
    for _ in range(num_iters):
        errors = [np.dot(row, theta) - target for row, target in zip(X, y, strict=True)]
        theta = [t - alpha * sum(errors * X[:, j]) / len(y) for j, t in enumerate(theta)]
        history.append(cost_by_loops(X, y, theta))
    return theta, history


def descent_in_matrices(X, y, theta, alpha, num_iters):
    A, b, row, history = np.matrix(X), np.matrix(y).T, np.matrix(theta), []
    for _ in range(num_iters):
        row -= alpha / len(y) * (A * row.T - b).T * A
        history.append(J(X, y, row.A1))
    return row, np.array(history)


def grid_then_transposed(X, y, theta0_vals, theta1_vals):
    grid = np.zeros((len(theta0_vals), len(theta1_vals)))
    for i, t0 in enumerate(theta0_vals):
        for j, t1 in enumerate(theta1_vals):
            grid[i, j] = cs229lib.compute_cost(X, y, [t0, t1])
    return grid.T


def normalize_by_loops(X):
    X_norm, mu, sigma = X.copy(), [], []
    for j, column in enumerate(X.T):
        mu.append(sum(column) / len(column))
        sigma.append(math.sqrt(sum((v - mu[j]) ** 2 for v in column) / (len(column) - 1)))
        X_norm[:, j] = (column - mu[j]) / sigma[j]
    return X_norm, mu, sigma


def normalize_with_pandas(X):
    table = pd.DataFrame(X)
    return (table - table.mean()) / table.std(), table.mean(), table.std()


def normalize_with_a_guard(X):
    mu, sigma = X.mean(0, keepdims=True), X.std(0, ddof=1, keepdims=True)
    return (X - mu) / (sigma + 1e-8), mu, sigma


def price_spelt_out(house, mu, sigma, theta):
    area, bedrooms = house
    return theta @ [1, (area - mu[0]) / sigma[0], (bedrooms - mu[1]) / sigma[1]]


def svm_cost_by_cases(X, y, w, b, C):
    total = 0
    for x, label in zip(X, y, strict=True):
        z = np.dot(w, x) + b
        total += max(0, 1 - z) if label == 1 else max(0, 1 + z)
    return C * total + sum(v * v for v in w) / 2


def svm_cost_as_in_the_course(X, y, w, b, C):
    z = X @ w + b
    return C * np.sum(y * cs229lib.cost1(z) + (1 - y) * cs229lib.cost0(z)) + norm(w) ** 2 / 2


RIGHT = {
    "compute_cost": [
        J,
        cost_by_loops,
        cost_by_matrices,
        cs229lib.compute_cost,
        lambda X, y, theta: mean_squared_error(y, X @ theta) / 2,
        lambda data, targets, params, verbose=False: [J(data, targets, params)],
    ],
    "gradient_descent": [
        descent_keeping_j_before,
        descent_keeping_every_j,
        descent_in_columns,
        descent_in_lists,
        descent_in_matrices,
    ],
    "cost_grid": [
        grid_then_transposed,
        lambda X, y, t0, t1: [[cost_by_matrices(X, y, [a, b]) for a in t0] for b in t1],
        lambda X, y, t0, t1: ((t0[:, None] + t1[:, None, None] * X[:, 1] - y) ** 2).mean(2) / 2,
    ],
    "feature_normalize": [
        normalize_by_loops,
        normalize_with_pandas,
        normalize_with_a_guard,
        cs229lib.feature_normalize,
        lambda X: (zscore(X, ddof=1), X.mean(0)[:, None], X.std(0, ddof=1)[:, None]),
    ],
    "predict_price": [
        price_spelt_out,
        lambda house, mu, sigma, theta: theta[0] + np.sum(theta[1:] * (house - mu) / sigma),
        lambda house, mu, sigma, theta: np.c_[1, [(house - mu) / sigma]] @ theta[:, None],
    ],
    "normal_equation": [
        cs229lib.normal_equation,
        lambda X, y: inv(X.T @ X) @ X.T @ y,
        lambda X, y: np.linalg.pinv(X.T.dot(X)).dot(X.T).dot(y.reshape(-1, 1)),
        lambda X, y: np.linalg.solve(X.T @ X, X.T @ y).tolist(),
        lambda X, y: np.linalg.lstsq(X, y)[0],
        lambda X, y: (np.matrix(X).T * np.matrix(X)) ** -1 * np.matrix(X).T * np.matrix(y).T,
        lambda X, y: LinearRegression(fit_intercept=False).fit(X, y).coef_,
    ],
    "svm_cost": [
        svm_cost_by_cases,
        svm_cost_as_in_the_course,
        cs229lib.svm_cost,
        lambda X, y, w, b, C: C * len(y) * hinge_loss(y, X @ w + b) + w[None] @ w[:, None] / 2,
    ],
    "geometric_margin": [
        cs229lib.geometric_margin,
        lambda X, y, w, b: min(np.where(y == 1, 1, -1) * (X.dot(w) + b) / math.hypot(*w)),
        lambda X, y, w, b: min(min(X[y == 1] @ w + b), -max(X[y == 0] @ w + b)) / norm(w),
    ],
    "gaussian_kernel": [
        lambda x, l, sigma: math.exp(-(math.dist(x, l) ** 2) / 2 / sigma / sigma),
        lambda x, l, sigma: np.e ** (-sqeuclidean(x, l) / (2 * sigma**2)),
        lambda x, l, sigma: np.prod(np.exp(-0.5 * ((x - l) / sigma) ** 2)),
        lambda x, l, sigma: rbf_kernel([x], [l], gamma=1 / (2 * sigma**2)),
    ],
}


@pytest.mark.parametrize(("name", "f"), [(name, f) for name in RIGHT for f in RIGHT[name]])
def test_a_right_solution_passes(name, f):
    verdict = check(name, f)
    assert verdict.passed, verdict.message
    assert verdict.mistake is None


@pytest.mark.parametrize("name", RIGHT)
def test_an_answer_off_by_one_part_in_a_million_fails_with_no_name(name):
    def nearly(*arguments):
        answer = RIGHT[name][0](*arguments)
        if isinstance(answer, tuple):
            return *answer[:-1], np.multiply(answer[-1], 1 + 1e-6)
        return answer * (1 + 1e-6)

    verdict = check(name, nearly)
    assert (verdict.passed, verdict.mistake) == (False, None)


@pytest.mark.parametrize("name", RIGHT)
def test_returning_the_first_right_answer_every_time_fails(name):
    answers = []

    def constant(*arguments):
        answers.append(RIGHT[name][0](*arguments))
        return answers[0]

    verdict = check(name, constant)
    assert (verdict.passed, verdict.mistake) == (False, None)
    assert "same answer whatever the input" in verdict.message
