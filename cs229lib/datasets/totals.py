"""Rows that sum up other rows, and so are no examples."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cs229lib.datasets.left_out import places
from cs229lib.datasets.table import Column, Table

_TOTAL = re.compile(
    r"(grand |sub-?)?totals?\b.{0,20}|sum|summe|gesamt\w*|[合总小共][计和]:?", re.IGNORECASE
)
_MEAN = re.compile(
    r"(?!above|below)(\w+ )?(mean|average|avg|median|mittelwert|durchschnitt|moyenne|promedio"
    r"|平均[值分]?)[.:]?",
    re.IGNORECASE,
)
_STATISTICS: dict[str, Callable[[NDArray[Any]], Any]] = {  # by label, the values that agree
    r"min(imum)?|最小值": np.min,
    r"max(imum)?|最大值": np.max,
    r"count": len,
    r"sd|std|st(d|andard)?\.? ?dev(iation)?|标准差": lambda v: [v.std(), v.std(ddof=1)],
}
LAST = 4  # totals are looked for in this many last rows, and by label in the first column


def statistic_rows(table: Table, totals: bool | None) -> list[int]:
    """Last rows such as "Min" and "Std dev" whose numbers agree. Max may also be a person."""
    if totals is False:
        return []
    last = range(max(len(table) - LAST - len(_STATISTICS), 0), len(table))
    claims = {
        row: statistic
        for cells in map(_texts, table.columns)
        if cells is not None
        for row in last
        for label, statistic in _STATISTICS.items()
        if re.fullmatch(f"({label})[.:]?", cells[row], re.IGNORECASE)
    }
    if not claims:
        return []
    no_data = [*claims, *_labelled_rows(table, len(last))]
    votes: dict[int, list[bool]] = {row: [] for row in claims}
    for values in (column.values for column in table.columns if column.numeric):
        data = np.delete(values, no_data)
        data = data[~np.isnan(data)]
        for row, statistic in claims.items():
            if len(data) > 1 and not np.isnan(values[row]):
                votes[row].append(_shows(values[row], statistic(data)))
    return sorted(row for row, agree in votes.items() if len(agree) > 0 and all(agree))


def total_rows(table: Table, totals: bool | None, after_statistics: bool) -> list[int]:
    """The rows to leave out. It takes both a label and the right sum to do so unasked.

    With nothing else to go by, totals=True means the last row, unless `after_statistics`.
    """
    if totals is False:
        return []
    count = len(table)
    last = range(max(count - LAST, 0), count)
    labelled = _labelled_rows(table)
    numeric = [column.values for column in table.columns if column.numeric]
    filled = [row for row in last if any(not np.isnan(values[row]) for values in numeric)]
    final = [row for row in filled[-1:] if row not in labelled]
    suspects = labelled + [
        row for row in final if _sums_up(numeric, row, labelled, has_label=False)
    ]
    if totals:
        return suspects if suspects or after_statistics else final
    few_and_labelled = suspects == labelled and len(labelled) <= LAST
    if few_and_labelled and all(_sums_up(numeric, r, labelled, has_label=True) for r in labelled):
        return labelled
    raise ValueError(
        f"There seems to be a total in {places(table.lines[suspects].tolist(), table.unit)}. "
        "Pass totals=True to leave it out, or totals=False to keep it as data."
    )


def _shows(value: float, exact: Any) -> bool:
    """Whether a cell holds `exact`, or one of several such numbers, as a person might round it."""
    rounded = [np.round(exact, digits) for digits in range(4)]
    return bool(np.isclose(value, [exact, *rounded], rtol=1e-2, atol=0).any())


def _texts(column: Column) -> NDArray[Any] | None:
    """The cells that may be labels. In a numeric column they pass for typos."""
    return column.typos if column.numeric else column.values


def _labelled_rows(table: Table, last: int = LAST) -> list[int]:
    found = (_labelled(column, last, anywhere=i == 0) for i, column in enumerate(table.columns))
    return sorted({row for rows in found for row in rows})


def _labelled(column: Column, last: int, anywhere: bool) -> list[int]:
    """Rows with a label such as "Total", unless that is one category among others."""
    if (cells := _texts(column)) is None:
        return []
    end = max(len(cells) - last, 0)
    labels = {cell for cell in cells[end:] if _MEAN.fullmatch(cell) or _TOTAL.fullmatch(cell)}
    rows = [int(found[0]) for cell in labels if len(found := np.flatnonzero(cells == cell)) == 1]
    if anywhere:
        totals = np.zeros(len(cells), dtype=bool)
        if labels := set(filter(_TOTAL.fullmatch, set(cells))):
            totals = np.array([cell in labels for cell in cells])
        rows += np.flatnonzero(totals).tolist() if totals.mean() < 0.5 else []
    return rows


def _sums_up(numeric: list[np.ndarray], row: int, others: list[int], has_label: bool) -> bool:
    """Whether the row holds the sums of the rest (or, under a label, their means)."""
    matches, filled = 0, 0
    for values in numeric:
        value = values[row]
        if np.isnan(value):
            continue
        filled += 1
        if not has_label and row and value <= values[row - 1]:
            continue  # no sum, which spares a pass over the rows
        rest = np.delete(values, [row, *others])
        rest = rest[~np.isnan(rest)]
        if len(rest) < (2 if has_label else 3):
            continue
        is_sum = bool(np.isclose(value, rest.sum(), rtol=1e-3, atol=0))
        if has_label:
            matches += is_sum or _shows(value, rest.mean())
        elif is_sum and value > np.abs(rest).max():
            if np.count_nonzero(rest) >= 5 and rest.min() >= 0:  # too many terms for chance
                return True
            matches += 1
    return matches >= filled / 2 if has_label else matches > filled / 2
