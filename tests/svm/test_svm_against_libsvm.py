"""The course's figures, and libsvm's answers on public benchmarks."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.io import loadmat
from sklearn.datasets import load_svmlight_file
from sklearn.svm import SVC

from cs229lib import (
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
    load_dataset,
    svm_cost,
    train_svm,
)


def read(path):
    if path.suffix == ".mat":
        data = loadmat(path)
        return data["X"], data["y"].ravel()
    if path.suffix:
        table = np.loadtxt(path, delimiter=",", comments="@")
        return table[:, :-1], table[:, -1]
    X, y = load_svmlight_file(path)
    return X.toarray(), y


def objective(kernel, X, y, C, vectors, coefficients, scores):
    hinges = np.maximum(0, 1 - np.where(y == np.unique(y)[1], 1, -1) * scores)
    return C * hinges.sum() + coefficients @ kernel(vectors, vectors) @ coefficients / 2


def assert_as_good_as_libsvm(X, y, C, kernel):
    options = {"kernel": "linear"}
    if isinstance(kernel, GaussianKernel):
        options = {"gamma": 0.5 / kernel.sigma**2}
    if isinstance(kernel, PolynomialKernel):
        options = {"kernel": "poly", "degree": kernel.degree, "gamma": 1, "coef0": 1}
    peer, model = SVC(C=C, tol=1e-7, **options).fit(X, y), train_svm(X, y, C, kernel)
    theirs = objective(
        kernel, X, y, C, peer.support_vectors_, peer.dual_coef_[0], peer.decision_function(X)
    )
    ours = objective(
        kernel, X, y, C, model.support_vectors, model.coefficients, model.decision_function(X)
    )
    assert ours == pytest.approx(model.objective, rel=1e-6)
    assert theirs * 0.99 < ours <= theirs * (1 + 1e-4)


@pytest.mark.parametrize(
    ("name", "C", "kernel"),
    [
        ("outlier", 100, LinearKernel()),
        ("rings", 1, PolynomialKernel(2)),
        ("waves", 1, GaussianKernel(0.1)),
        ("overlap", 30, GaussianKernel(0.3)),
        ("breast_cancer", 1, GaussianKernel(100)),
    ],
)
def test_bundled_data_reaches_libsvms_objective(name, C, kernel):
    data = load_dataset(name)
    assert_as_good_as_libsvm(data.X, data.y, C, kernel)


@pytest.mark.parametrize(
    ("name", "C", "kernel"),
    [
        ("course/ex6data1.mat", 1, LinearKernel()),
        ("course/ex6data2.mat", 1, GaussianKernel(0.1)),
        ("course/ex6data2.mat", 1000, GaussianKernel(0.3)),
        ("course/ex6data3.mat", 30, GaussianKernel(0.03)),
        ("course/ex2data1.txt", 1, LinearKernel()),
        ("course/ex2data2.txt", 10, PolynomialKernel(6)),
        ("svm/heart_scale", 1, LinearKernel()),
        ("svm/heart_scale", 10, GaussianKernel(2.5)),
        ("svm/svmguide1", 1, GaussianKernel(1.4)),
        ("svm/svmguide1", 2, GaussianKernel(40)),
        ("svm/svmguide1", 0.01, LinearKernel()),
        ("svm/banana.dat", 10, GaussianKernel(0.7)),
    ],
)
def test_outside_data_reaches_libsvms_objective(reference_data, name, C, kernel):
    assert_as_good_as_libsvm(*read(reference_data / name), C, kernel)


@pytest.mark.parametrize(
    ("C", "theta", "cost", "support", "right"),
    [
        (1, [1.406673, 2.133202, -10.345003], 7.73147, 12, 50),
        (100, [4.68378, 13.09581, -53.15647], 96.71906, 3, 51),
    ],
)
def test_ex6data1_gives_the_courses_lines(reference_data, C, theta, cost, support, right):
    X, y = read(reference_data / "course/ex6data1.mat")
    model = train_svm(X, y, C)
    assert_allclose([*model.w, model.b, model.objective], [*theta, cost], rtol=1e-5)
    assert (len(model.support), (model.predict(X) == y).sum()) == (support, right)


def test_ex6data2_gives_the_courses_boundary(reference_data):
    X, y = read(reference_data / "course/ex6data2.mat")
    model = train_svm(X, y, 1, GaussianKernel(0.1))
    assert_allclose([model.objective, model.b], [116.611534, 0.403557], atol=1e-6)
    assert (model.predict(X) == y).sum() == 854


def test_ex6data3_has_three_best_cells(reference_data):
    data = loadmat(reference_data / "course/ex6data3.mat")
    grid = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]
    errors = {}
    for C in grid:
        for sigma in grid:
            model = train_svm(data["X"], data["y"], C, GaussianKernel(sigma))
            errors[C, sigma] = np.mean(model.predict(data["Xval"]) != data["yval"].ravel())
    assert min(errors.values()) == 0.035
    assert {cell for cell in errors if errors[cell] == 0.035} == {(1, 0.1), (1, 0.3), (3, 0.1)}


@pytest.mark.parametrize(("C", "cost"), [(1, 21.21157), (100, 2119.0349)])
def test_unscaled_features_reach_the_optimum_that_libsvm_misses(reference_data, C, cost):
    X, y = read(reference_data / "course/ex2data1.txt")
    model = train_svm(X, y, C)
    assert svm_cost(X, y, model.w, model.b, C) == pytest.approx(cost, rel=1e-6)


def test_the_spam_filter_has_the_courses_accuracy(reference_data):
    X, y = read(reference_data / "course/spamTrain.mat")
    held_out = loadmat(reference_data / "course/spamTest.mat")
    model = train_svm(X, y, 0.1)
    assert np.mean(model.predict(X) == y) == 0.99825
    assert np.mean(model.predict(held_out["Xtest"]) == held_out["ytest"].ravel()) == 0.989
