"""The data sets that come with the course. They are clean, so they load without pandas."""

import csv

import numpy as np

from cs229lib.bundled import bundled
from cs229lib.datasets.dataset import Dataset
from cs229lib.datasets.table import Column, Key, Keys, Table


def load_dataset(name: str, target: Key | None = None, features: Keys | None = None) -> Dataset:
    """A bundled data set. The default target is the last column; features, the numeric rest."""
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
        Column(title, cells.astype(object if cells[0][0].isalpha() else float))
        for title, cells in zip(header, np.array(rows).T, strict=True)
    ]
    return Table(columns, lines=np.arange(len(rows)) + 2)
