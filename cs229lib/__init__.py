"""Linear regression and support vector machines, small enough to read."""

from cs229lib.datasets import Dataset, load_dataset, read_dataset
from cs229lib.exercises import Verdict, check
from cs229lib.regression import (
    Descent,
    RankWarning,
    add_intercept,
    compute_cost,
    feature_normalize,
    gradient_descent,
    max_stable_alpha,
    normal_equation,
    stochastic_gradient_descent,
)
from cs229lib.source import show_source
from cs229lib.svm import (
    SVM,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
    cost0,
    cost1,
    geometric_margin,
    svm_cost,
    train_svm,
)

__all__ = [
    "SVM",
    "Dataset",
    "Descent",
    "GaussianKernel",
    "LinearKernel",
    "PolynomialKernel",
    "RankWarning",
    "Verdict",
    "add_intercept",
    "check",
    "compute_cost",
    "cost0",
    "cost1",
    "feature_normalize",
    "geometric_margin",
    "gradient_descent",
    "load_dataset",
    "max_stable_alpha",
    "normal_equation",
    "read_dataset",
    "show_source",
    "stochastic_gradient_descent",
    "svm_cost",
    "train_svm",
]
