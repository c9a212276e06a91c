"""read_dataset against pandas.read_csv, on a million rows of 20 columns."""

import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from cs229lib import read_dataset

ROWS, COLUMNS, REPEATS = 1_000_000, 20, 3


def measure() -> tuple[float, float]:
    """Our seconds and pandas' seconds: the best of a few turns each, on the same file."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "large.csv"
        table = np.random.default_rng(0).normal(size=(ROWS, COLUMNS))
        header = ",".join(f"x{i}" for i in range(COLUMNS))
        np.savetxt(path, table, fmt="%.6f", delimiter=",", header=header, comments="")
        for _ in range(REPEATS):
            start = time.perf_counter()
            data = read_dataset(path)
            middle = time.perf_counter()
            frame = pd.read_csv(path)
            theirs.append(time.perf_counter() - middle)
            ours.append(middle - start)
    np.testing.assert_array_equal(np.column_stack([data.X, data.y]), frame.to_numpy())
    return min(ours), min(theirs)


if __name__ == "__main__":
    print("read_dataset {:.2f} s, pandas.read_csv {:.2f} s".format(*measure()))
