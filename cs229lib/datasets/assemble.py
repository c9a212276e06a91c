"""From the cells of a text file, a sheet or a DataFrame to a Table."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cs229lib.datasets.columns import to_columns
from cs229lib.datasets.left_out import LeftOut, rows_left_out
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Column, Table
from cs229lib.datasets.totals import statistic_rows, total_rows

_UNNAMED = re.compile(r"(Unnamed: \d+|#|\.\.\.\d+)?")  # also as pandas and R fill them in
_IDENTIFIER = re.compile(r"(?i:(.*[ _.-])?id)|.*[a-z]I[dD]|.*编号")
_COUNTER = re.compile(
    r"(?i:(.*[ _.-])?(index|idx|row|no|nr|num|number|obs|observation|case|serial|s/n|n°|#)\.?)"
    r"|(?i:row_?n\w*|s\.?no)|序号"
)


def assemble(
    names: list[str] | None,
    arrays: Sequence[NDArray[Any]],
    lines: Sequence[int] | NDArray[np.intp],
    options: Options,
    left_out: LeftOut,
    *,
    trust_points: bool,
    unit: str = "line",
) -> Table:
    """`arrays` has the cells column by column, and `names` the header if there is one."""
    if not len(lines) or not arrays:
        raise ValueError("There are no rows of data. Check that the file was saved in full.")
    given = [
        " ".join(unicodedata.normalize("NFC", name).split())
        for name in [*(names or []), *[""] * len(arrays)][: len(arrays)]
    ]
    columns, remarks = to_columns(_unique(given), arrays, options, trust_points)
    table = Table(columns, np.asarray(lines), left_out=left_out + remarks, unit=unit)

    statistics = statistic_rows(table, options.totals)
    table = _without(table, statistics, "of statistics")
    table = _without(table, total_rows(table, options.totals, bool(statistics)), "of totals")
    return _with_roles(table, given, has_header=names is not None)


def _without(table: Table, rows: list[int], why: str) -> Table:
    if not rows:
        return table
    kept = np.ones(len(table), dtype=bool)
    kept[rows] = False
    return replace(
        table,
        columns=[column.take(kept) for column in table.columns],
        lines=table.lines[kept],
        left_out=table.left_out + rows_left_out(why, table.lines[rows].tolist(), table.unit),
    )


def _unique(given: list[str]) -> list[str]:
    counts = Counter(given)
    return [
        f"column {i}" if not name else name if counts[name] == 1 else f"{name} (column {i})"
        for i, name in enumerate(given)
    ]


def _with_roles(table: Table, given: list[str], has_header: bool) -> Table:
    """Mark the columns that are no features, and find the last real one for a target."""
    columns = list(table.columns)
    filled = [len(table) - int(np.count_nonzero(column.gaps)) for column in columns]
    while len(columns) > 1 and not filled[len(columns) - 1] and not given[len(columns) - 1]:
        columns.pop()  # left by a separator at the end of each line
    least = len(table) / 2 if has_header else 0  # or else it is a note in the margin
    real = [i for i in range(len(columns)) if given[i] or filled[i] > least]
    if not real:
        raise ValueError("Every cell is empty. Check that the file was saved in full.")
    target = real[-1]
    for i, column in enumerate(columns):
        why = column.unused
        if not filled[i]:
            why = "with no values"
        elif not given[i] and filled[i] <= least:
            why = "with no name and few values"
        elif _is_index(
            column, given[i], first=i == real[0], has_header=has_header, width=len(real)
        ):
            why = "of row numbers or identifiers"
            target = real[-2] if i == target and len(real) > 1 else target
        columns[i] = replace(column, unused=why)
    return replace(table, columns=columns, default_target=target)


def _is_index(column: Column, name: str, first: bool, has_header: bool, width: int) -> bool:
    if _IDENTIFIER.fullmatch(name):
        return _whole(column) and len(np.unique(column.values)) > len(column.values) / 2
    if not _UNNAMED.fullmatch(name):
        return width > 2 and bool(_COUNTER.fullmatch(name)) and _counts_up(column)
    if has_header:
        return first and _whole(column)
    # With no header, a short 1, 2, 3 or the only x is more likely meant as data.
    return first and width > 2 and len(column.values) >= 5 and _counts_up(column)


def _whole(column: Column) -> bool:
    return column.numeric and not np.any(column.values % 1 > 0)


def _counts_up(column: Column) -> bool:
    """0 or 1 and onward in steps of one, but for a few rows that were deleted."""
    if not _whole(column):
        return False
    values = column.values[~np.isnan(column.values)]
    steps = np.diff(values)
    return steps.size > 0 and values[0] in (0, 1) and steps.min() >= 1 and np.mean(steps == 1) > 0.8
