"""Cells, from whatever source, as numeric columns and text columns."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cs229lib.datasets.cells import GAPS, decimal_mark, is_gap, is_number, parse
from cs229lib.datasets.left_out import LeftOut, remark
from cs229lib.datasets.options import Options, as_list
from cs229lib.datasets.table import Column

TYPO = (
    "is not a number like the others. Correct it, list it in missing=[...] if it means a gap, "
    "or name other columns in features."
)
AMBIGUOUS = (
    "has either a decimal mark or a thousands separator, and no other cell tells which. "
    "Pass decimal='.' if one and a half is written 1.5, or decimal=',' if it is 1,5."
)


def numeric_column(name: str, values: NDArray[Any]) -> Column:
    values = np.asarray(values, dtype=float)
    infinite = np.isinf(values)
    if not infinite.any():
        return Column(name, values)
    typos = np.full(len(values), "", dtype=object)
    typos[infinite] = values[infinite].astype(str)
    return Column(name, np.where(infinite, np.nan, values), typos=typos, advice=TYPO)


def to_columns(
    names: Sequence[str], arrays: Sequence[NDArray[Any]], options: Options, trust_points: bool
) -> tuple[list[Column], LeftOut]:
    """Each array holds numbers, or objects of any kind.

    With `trust_points`, 1.234 is one and a bit unless another cell says otherwise.
    """
    missing = set(as_list(options.missing))
    coded = {i: _distinct(a, missing) for i, a in enumerate(arrays) if a.dtype.kind not in "fiub"}
    texts = [cell for _, cells in coded.values() for cell in cells if isinstance(cell, str)]
    decimal = options.decimal or decimal_mark(texts)
    gap_numbers = [number[0] for cell in missing if (number := parse(cell, decimal or "."))]
    columns, remarks = [], LeftOut()
    for i, (name, array) in enumerate(zip(names, arrays, strict=True)):
        if i in coded:
            column, unit = _from_cells(name, *coded[i], decimal, trust_points)
            if unit:
                remarks += remark(f"Read the numbers in {name!r} without their {unit!r}.")
        else:
            column = numeric_column(name, array)
        if column.numeric and gap_numbers:
            values = np.where(np.isin(column.values, gap_numbers), np.nan, column.values)
            column = replace(column, values=values)
        columns.append(column)
    return columns, remarks


def _distinct(array: NDArray[Any], missing: set[str]) -> tuple[NDArray[np.intp], list[str | float]]:
    """Each different cell once, so that it is parsed once, and its place for each row."""

    def tidy(cell: Any) -> str | float:
        if isinstance(cell, float | int | Decimal | np.integer | np.floating | np.bool_):
            number = float(cell)
            return number if abs(number) != np.inf else str(number)
        text = unicodedata.normalize("NFC", str(cell).strip())
        return "" if text in GAPS or text in missing else text

    codes, cells = pd.factorize(array)
    return codes, [*map(tidy, cells), ""]  # a gap has the code -1


def _text_column(name: str, codes: NDArray[np.intp], cells: list[str | float]) -> Column:
    texts = [cell if isinstance(cell, str) else f"{cell:.15g}" for cell in cells]
    return Column(name, np.array(texts, dtype=object)[codes])


def _from_cells(
    name: str,
    codes: NDArray[np.intp],
    cells: list[str | float],
    decimal: str | None,
    trust_points: bool,
) -> tuple[Column, str]:
    """A column of numbers, perhaps with typos, and their unit; or else a column of text."""
    if len(cells) > 2000 and not any(map(is_number, map(str, cells[:: len(cells) // 1000]))):
        return _text_column(name, codes, cells), ""  # plainly text: spare parsing every cell
    counts = np.bincount(codes % len(cells), minlength=len(cells))
    parsed = [parse(c, decimal or ".") if isinstance(c, str) else (c, "") for c in cells]
    units: Counter[str] = Counter()
    words = []
    for cell, number, count in zip(cells, parsed, counts.tolist(), strict=True):
        if number or (number := parse(str(cell), "." if decimal == "," else ",")):
            units[number[1]] += count
        elif not is_gap(str(cell)):
            words.append(count)
    if units.total() < max(sum(words), 1):
        return _text_column(name, codes, cells), ""
    # A few different words among numbers are typos. With many, as in ticket codes, it is a mix.
    mixed = max(len(words), len(units)) > max(3, units.total() / 20)
    unused = "with a mix of numbers and text" if mixed else ""

    unit = units.most_common(1)[0][0]
    values, typos = np.full(len(cells), np.nan), np.full(len(cells), "", dtype=object)
    advice = TYPO
    for i, (cell, number) in enumerate(zip(cells, parsed, strict=True)):
        if number and number[1] == unit:
            values[i] = number[0]
        elif not is_gap(str(cell)):
            typos[i] = str(cell)
    if decimal is None and not typos.any():
        for i, cell in enumerate(cells):
            text = cell if isinstance(cell, str) and parsed[i] else ""
            if "," in text or ("." in text and not trust_points):
                typos[i], values[i], advice = text, np.nan, AMBIGUOUS
    found = typos[codes] if typos.any() else None
    return Column(name, values[codes], unused, found, advice), unit
