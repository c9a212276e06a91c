"""Rows that sum up other rows, and so are no examples."""

import re

import numpy as np

from cs229lib.datasets.left_out import places
from cs229lib.datasets.table import Column, Table

_TOTAL = re.compile(
    r"(grand |sub-?)?totals?\b.{0,20}|sum|summe|gesamt\w*|[合总小共][计和]:?", re.IGNORECASE
)
_MEAN = re.compile(r"(mean|average|avg|median|mittelwert|平均值?)[.:]?", re.IGNORECASE)
LAST = 4  # totals are looked for in this many last rows, and by label in the first column


def total_rows(table: Table, totals: bool | None) -> list[int]:
    """The rows to leave out. It takes both a label and the right sum to do so unasked."""
    if totals is False:
        return []
    count = len(table)
    last = range(max(count - LAST, 0), count)
    labelled = sorted({row for i, c in enumerate(table.columns) for row in _labelled(c, i == 0)})
    numeric = [column.values for column in table.columns if column.numeric]
    filled = [row for row in last if any(not np.isnan(values[row]) for values in numeric)]
    final = [row for row in filled[-1:] if row not in labelled]
    suspects = labelled + [row for row in final if _sums_up(numeric, row, labelled, labelled=False)]
    if totals:
        return suspects or final
    few_and_labelled = suspects == labelled and len(labelled) <= LAST
    if few_and_labelled and all(_sums_up(numeric, row, labelled, True) for row in labelled):
        return labelled
    raise ValueError(
        f"There seems to be a total in {places(table.lines[suspects].tolist(), table.unit)}. "
        "Pass totals=True to leave it out, or totals=False to keep it as data."
    )


def _labelled(column: Column, anywhere: bool) -> list[int]:
    """Rows with a label such as "Total", unless that is one category among others."""
    cells = column.typos if column.numeric else column.values
    if cells is None:
        return []
    end = max(len(cells) - LAST, 0)
    labels = {cell for cell in cells[end:] if _MEAN.fullmatch(cell) or _TOTAL.fullmatch(cell)}
    rows = [int(found[0]) for cell in labels if len(found := np.flatnonzero(cells == cell)) == 1]
    if anywhere:
        totals = np.zeros(len(cells), dtype=bool)
        if labels := set(filter(_TOTAL.fullmatch, set(cells))):
            totals = np.array([cell in labels for cell in cells])
        rows += np.flatnonzero(totals).tolist() if totals.mean() < 0.5 else []
    return rows


def _sums_up(numeric: list[np.ndarray], row: int, others: list[int], labelled: bool) -> bool:
    """Whether the row holds the sums of the rest (or, under a label, their means)."""
    matches, filled = 0, 0
    for values in numeric:
        value = values[row]
        if np.isnan(value):
            continue
        filled += 1
        if not labelled and row and value <= values[row - 1]:  # no sum; spares a pass over the rows
            continue
        rest = np.delete(values, [row, *others])
        rest = rest[~np.isnan(rest)]
        if len(rest) < (2 if labelled else 3):
            continue
        is_sum = bool(np.isclose(value, rest.sum(), rtol=1e-3, atol=0))
        if labelled:
            matches += is_sum or bool(np.isclose(value, rest.mean(), rtol=1e-2, atol=0))
        elif is_sum and value > np.abs(rest).max():
            if np.count_nonzero(rest) >= 5 and rest.min() >= 0:  # too many terms for chance
                return True
            matches += 1
    return matches >= filled / 2 if labelled else matches > filled / 2
