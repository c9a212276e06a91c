"""Where a table begins among the first rows of a file, and what its columns are called."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cs229lib.datasets.cells import is_gap, is_number
from cs229lib.datasets.left_out import listed
from cs229lib.datasets.options import Options

HEAD = 200  # the table must begin within this many rows
_UNIT = re.compile(
    r"[^\w].*|[kcm]?[mgsl][23²³]?|[^\W\d]{1,3}/[^\W\d]{1,3}|sq.*|in .*"
    r"|units?|usd|eur|gbp|dollars|ft|lbs?|years|days|hours|count|[万元米]+|平方米",
    re.IGNORECASE,
)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def reach(self) -> int:
        """The number of cells up to the last filled one."""
        return max((i + 1 for i, cell in enumerate(self.cells) if cell), default=0)


@dataclass(frozen=True)
class Layout:
    names: list[str] | None
    start: int  # the first row of data
    skipped: list[int]  # lines above it that are not the header


def find_layout(rows: list[Row], options: Options) -> Layout:
    """Tell titles, the header and a row of units from the data. No row may be empty."""
    header = options.header
    if not rows:
        raise ValueError("The file holds no data. Check that it was saved in full.")
    if type(header) is int:
        above = [row for row in rows if row.line <= header]
        if not above or above[-1].line != header:
            raise ValueError(f"header = {header}, but that line holds no column names.")
        return Layout(above[-1].cells, len(above), [row.line for row in above[:-1]])

    numeric = _numeric_columns(rows)
    start = _first_data_row(rows, numeric)
    names = _header_above(rows[:start], rows[start], numeric)
    if header in (False, None):
        if names is not None and len(names.cells) == len(rows[start].cells):
            start = rows.index(names)
        names = None
    elif names is None and (header is True or _is_header(rows[start], rows[start + 1 :], numeric)):
        names, start = rows[start], start + 1
    skipped = [row for row in rows[:start] if row is not names]
    for row in skipped:
        if sum(map(is_number, row.cells)) >= max(2, row.filled / 2):
            raise ValueError(
                f"Line {row.line} has numbers, but the table seems to begin in line "
                f"{rows[start].line}. Pass header= the line that holds the column names."
            )
    return Layout(names.cells if names else None, start, [row.line for row in skipped])


def usual(counts: list[int]) -> int:
    """The most common count; of equals, the last to appear, since titles come first."""
    return Counter(reversed(counts)).most_common(1)[0][0]


def _numeric_columns(rows: list[Row]) -> list[int]:
    """The columns that are mostly numbers, judged from the later rows."""
    later = [row.cells for row in rows[len(rows) // 2 :]]
    if sum(any(map(is_number, cells)) for cells in later) < len(later) / 2:  # notes below
        later = [row.cells for row in rows if any(map(is_number, row.cells))]
        later = later if len(later) >= len(rows) / 4 else []
    numeric = []
    for i, column in enumerate(zip_longest(*later, fillvalue="")):
        filled = [cell for cell in column if not is_gap(cell)]
        if filled and sum(map(is_number, filled)) >= len(filled) / 2:
            numeric.append(i)
    return numeric


def _numbers_and_words(row: Row, numeric: list[int]) -> tuple[list[str], list[str]]:
    """What a row has in the numeric columns. A mistyped number, such as 12x, is neither."""
    cells = [row.cells[i] for i in numeric if i < len(row.cells) and not is_gap(row.cells[i])]
    words = [cell for cell in cells if not re.match(r"[-+]?\.?\d", cell)]
    return [cell for cell in cells if is_number(cell)], words


def _first_data_row(rows: list[Row], numeric: list[int]) -> int:
    """The first full row with numbers, or an earlier one with gaps that leads up to it."""
    full = usual([row.filled for row in rows])

    def is_data(row: Row) -> bool:
        numbers, words = _numbers_and_words(row, numeric)
        return row.filled >= full and (not numeric or len(numbers) >= max(len(words), 1))

    start = next((i for i, row in enumerate(rows) if is_data(row)), 0)
    for above in reversed(range(start)):
        numbers, words = _numbers_and_words(rows[above], numeric)
        if len(words) > len(numbers):
            # Right under a header, words beside a number are typos, and so is a lone word.
            under_names = above and _adjoins(rows[above - 1], rows[above])
            typo = numbers or (len(words) == 1 and not _UNIT.fullmatch(words[0]))
            return above if under_names and typo else above + 1
        if numbers or rows[above].filled > 1:
            start = above
    return start


def _adjoins(upper: Row, lower: Row) -> bool:
    """Whether `lower` continues the table that `upper` heads."""
    return (
        upper.line + 1 == lower.line
        and len(upper.cells) == len(lower.cells)
        and len(set(filter(None, upper.cells))) == upper.filled >= lower.filled
        and not any(is_number(cell) or cell.endswith(":") for cell in upper.cells)
    )


def _header_above(above: list[Row], first: Row, numeric: list[int]) -> Row | None:
    """The row of names above the data, unless there is only a title."""
    if not above:
        return None
    units = sum(bool(_UNIT.fullmatch(cell)) or not cell for cell in above[-1].cells)
    if len(above) > 1 and _adjoins(above[-2], above[-1]) and units >= len(first.cells) / 2:
        return above[-2]
    return above[-1] if above[-1].filled > 1 or first.filled <= 2 else None


def _is_header(first: Row, below: list[Row], numeric: list[int]) -> bool:
    """Judge a first row that is not plainly names over numbers. If in doubt, ask."""
    columns = list(zip_longest(*(row.cells for row in below), fillvalue=""))
    if not numeric:
        if any(cell in column for cell, column in zip(first.cells, columns, strict=False) if cell):
            return False
        if not below or any(len(set(column)) < len(column) for column in columns):
            return True
    else:
        cells = {i: first.cells[i] for i in numeric if i < len(first.cells)}
        for i, cell in cells.items():
            if not is_number(cell) and not is_gap(cell):
                raise ValueError(
                    f"Line {first.line} has {cell!r} in column {i}, among numbers. If the line "
                    "holds column names, pass header=True; if not, correct that cell. "
                    "If the table begins further down, pass header= the line of its names."
                )
        beneath = [columns[i] for i in cells if cells[i] and i < len(columns)]
        if first.filled < 2 or not _look_like_names(list(filter(None, cells.values())), beneath):
            return False
    raise ValueError(
        f"Line {first.line} ({listed(first.cells, most=6)}) could be column names or data. "
        "Pass header=True or header=False."
    )


def _look_like_names(heads: list[str], columns: list[tuple[str, ...]]) -> bool:
    """Whether whole numbers head the columns: years, 0, 1, 2, or steps such as 400, 410, 420."""
    beneath = [cell for column in columns for cell in column]
    if not beneath or not all(re.fullmatch(r"\d{1,9}", cell) for cell in heads):
        return False
    year = re.compile(r"(19|20)\d\d").fullmatch
    if all(map(year, heads)):
        return not all(any(map(year, column)) for column in columns)
    steps = {int(b) - int(a) for a, b in pairwise(heads)}
    if len(steps) != 1 or min(steps) < 1 or (len(heads) == 2 and heads != ["0", "1"]):
        return False
    fractions = sum("." in cell or "," in cell for cell in beneath) >= len(beneath) / 3
    return fractions or heads[:3] == ["0", "1", "2"]
