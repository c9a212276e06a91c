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

__all__ = [
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "PolynomialKernel",
    "cost0",
    "cost1",
    "geometric_margin",
    "hinge",
    "objective",
    "signed_distances",
    "svm_cost",
]
