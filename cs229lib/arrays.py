"""Names for the kinds of array that the library passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.floating[Any]]  # any number of axes
Matrix: TypeAlias = Array  # (m, n): one row per example
Vector: TypeAlias = Array  # flat, (m,) or (n,)
Indices: TypeAlias = NDArray[np.intp]  # row numbers
Labels: TypeAlias = NDArray[Any]  # (m,) classes, as the caller wrote them
