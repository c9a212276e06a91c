"""Support vector machines. X has no column of ones: w is θ₁…θₙ and b is θ₀."""

from cs229lib.svm.cost import (
    cost0,
    cost1,
    geometric_margin,
    hinge,
    objective,
    signed_distances,
    svm_cost,
)
from cs229lib.svm.kernels import GaussianKernel, Kernel, LinearKernel, PolynomialKernel
from cs229lib.svm.model import SVM
from cs229lib.svm.smo import smo_steps
from cs229lib.svm.train import NoOptimumError, train_svm

__all__ = [
    "SVM",
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "NoOptimumError",
    "PolynomialKernel",
    "cost0",
    "cost1",
    "geometric_margin",
    "hinge",
    "objective",
    "signed_distances",
    "smo_steps",
    "svm_cost",
    "train_svm",
]
