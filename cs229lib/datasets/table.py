"""Named columns, and the choice of features and a target among them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cs229lib.datasets.dataset import Dataset

Key = str | int


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: NDArray[Any]

    @property
    def numeric(self) -> bool:
        return self.values.dtype.kind == "f"


@dataclass(frozen=True, eq=False)
class Table:
    columns: list[Column]

    def column(self, key: Key) -> Column:
        if not isinstance(key, str):
            return self.columns[key]
        for column in self.columns:
            name = column.name.casefold()
            if key.casefold() in (name, re.sub(r" \(.*\)$", "", name)):
                return column
        raise ValueError(
            f"No column is named {key!r}. Use one of {[c.name for c in self.columns]}."
        )

    def select(self, target: Key | None = None, features: Sequence[Key] | None = None) -> Dataset:
        y = self.column(-1 if target is None else target)
        if features is None:
            chosen = [c for c in self.columns if c.numeric and c is not y]
        else:
            chosen = [self.column(key) for key in features]
        X = np.column_stack([c.values for c in chosen])
        return Dataset(X, y.values, [c.name for c in chosen], y.name)
