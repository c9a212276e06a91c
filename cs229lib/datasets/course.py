"""The data sets that come with the course. They are clean, so they load without pandas."""

import csv
from collections.abc import Sequence

import numpy as np

from cs229lib.bundled import bundled
from cs229lib.datasets.dataset import Dataset
from cs229lib.datasets.table import Column, Key, Table


def load_dataset(
    name: str, target: Key | None = None, features: Sequence[Key] | None = None
) -> Dataset:
    """A bundled data set. By default the target is the last column, and the features are the
    other numeric ones."""
    return load_table(name).select(target, features)


def load_table(name: str) -> Table:
    """The columns of a bundled data set, before a target is chosen."""
    names = sorted(path.stem for path in bundled("data").glob("*.csv"))
    if name not in names:
        raise ValueError(
            f"name = {name!r} is not a bundled data set. Use one of {', '.join(names)}; "
            "or read_dataset for a file of your own."
        )
    with (bundled("data") / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    columns = [
        Column(title, cells if cells[0][0].isalpha() else cells.astype(float))
        for title, cells in zip(header, np.array(rows).T, strict=True)
    ]
    return Table(columns)
