"""A trained SVM."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cs229lib.arrays import Indices, Labels, Matrix, Vector
from cs229lib.inputs import as_rows, as_vector
from cs229lib.svm.kernel_calls import weighted_sum
from cs229lib.svm.kernels import GaussianKernel, Kernel


@dataclass(frozen=True, eq=False, repr=False)
class SVM:
    """Scores a point x as f(x) = Σ sᵢaᵢ K(xᵢ, x) + b, summed over the support vectors."""

    kernel: Kernel
    C: float
    classes: Labels  # the negative label, then the positive one
    multipliers: Vector  # aᵢ for every training row
    slack: Vector  # ξᵢ for every training row
    support: Indices  # the rows with aᵢ > 0
    support_vectors: Matrix
    coefficients: Vector  # sᵢaᵢ for those rows
    b: float
    margin: float  # 1 / ‖w‖, in the kernel's feature space
    objective: float
    duality_gap: float  # the objective is at most this far above the optimum
    _w: Vector | None

    @property
    def w(self) -> Vector:
        if self._w is None:
            raise AttributeError(
                "Only the linear kernel has a w. Use decision_function for this model's scores."
            )
        return self._w

    def decision_function(self, X: ArrayLike) -> Vector:
        """The score of each row: positive on the positive class's side of the boundary."""
        X = as_rows(X, self.support_vectors.shape[1], "X")
        if self._w is not None:
            return X @ self._w + self.b
        return weighted_sum(self.kernel, X, self.support_vectors, self.coefficients) + self.b

    def predict(self, X: ArrayLike) -> Labels:
        """The class of each row, spelt as in training. A score of 0 is negative."""
        return self.classes[(self.decision_function(X) > 0).astype(int)]

    def decision_grid(self, x1_values: ArrayLike, x2_values: ArrayLike) -> Matrix:
        """Scores on a grid, one row for each x₂ value, as `contour` wants."""
        x1, x2 = as_vector(x1_values, "x1_values"), as_vector(x2_values, "x2_values")
        points = self.support_vectors
        if points.shape[1] != 2:
            raise ValueError(
                f"decision_grid needs a model of two features, and this has {points.shape[1]}. "
                "Train on two columns, or use decision_function."
            )
        if type(self.kernel) is GaussianKernel:
            # The Gaussian is a factor in x₁ times a factor in x₂, so the sum is a matrix product.
            across = self.kernel(points[:, :1], x1[:, None])
            up = self.kernel(points[:, 1:], x2[:, None])
            return (up.T * self.coefficients) @ across + self.b
        grid = np.stack(np.meshgrid(x1, x2), axis=-1)
        return self.decision_function(grid.reshape(-1, 2)).reshape(len(x2), len(x1))

    def __repr__(self) -> str:
        kernel = getattr(self.kernel, "__name__", self.kernel)
        return f"SVM(C={self.C:g}, kernel={kernel}, {len(self.support)} support vectors)"
