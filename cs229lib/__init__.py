"""Linear regression and support vector machines, small enough to read."""

from cs229lib.datasets import Dataset, load_dataset

__all__ = [
    "Dataset",
    "load_dataset",
]
