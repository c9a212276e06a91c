"""The bundled data sets, and learners' own files."""

from cs229lib.datasets.course import load_dataset, load_table
from cs229lib.datasets.dataset import Dataset

__all__ = ["Dataset", "load_dataset", "load_table"]
