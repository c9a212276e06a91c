"""Excel workbooks."""

import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
from openpyxl import load_workbook

from cs229lib.datasets.assemble import assemble
from cs229lib.datasets.cells import is_number
from cs229lib.datasets.errors import damaged
from cs229lib.datasets.layout import HEAD, Row, find_layout
from cs229lib.datasets.left_out import lines_skipped, listed, remark
from cs229lib.datasets.limits import check_limit, check_shape
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Table


def read_workbook(raw: bytes, options: Options) -> Table:
    with damaged("an Excel workbook"), zipfile.ZipFile(io.BytesIO(raw)) as archive:
        parts = archive.infolist()
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise ValueError(
            "The file is a zip archive, not an .xlsx file. Unpack it, or save it as .xlsx or CSV."
        )
    size = sum(part.file_size for part in parts)
    check_limit(size, "bytes of unpacked workbook", "Save the sheet as CSV, and read that.")
    with damaged("an Excel workbook"):
        book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    title = _choose(sheets, options.sheet)
    rows = list(_rows(sheets.pop(title)))

    layout = find_layout([_as_text(*row) for row in rows[:HEAD]], options)
    left_out = lines_skipped("above the table", layout.skipped)
    if sheets:
        left_out += remark(f"Read the sheet {title!r}, and not {listed(list(sheets))}.")
    body = rows[layout.start :]
    cells = np.full((len(body), max(len(row) for _, row in rows)), None, dtype=object)
    for i, (_, row) in enumerate(body):
        cells[i, : len(row)] = row
    lines = [line for line, _ in body]
    return assemble(layout.names, list(cells.T), lines, options, left_out, trust_points=False)


def _choose(sheets: dict[str, Any], wanted: str | int | None) -> str:
    titles = list(sheets)
    if wanted is None:
        tables = [title for title in titles if len(titles) > 1 and _has_numbers(sheets[title])]
        if len(tables) <= 1:
            return (tables or titles)[0]
        raise ValueError(f"Several sheets hold numbers. Pass sheet= one of {listed(tables)}.")
    if isinstance(wanted, int) and 0 <= wanted < len(titles):
        return titles[wanted]
    for title in titles:
        if title.casefold() == str(wanted).casefold():
            return title
    raise ValueError(f"sheet = {wanted!r} is not in the workbook. Use one of {listed(titles)}.")


def _has_numbers(sheet: Any) -> bool:
    head = (_as_text(*row) for row in islice(_rows(sheet), HEAD))
    return sum(row.filled > 1 and any(map(is_number, row.cells)) for row in head) > 1


def _rows(sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """The rows that hold something, with the numbers that Excel shows beside them."""
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut rows off
    rows, count, width = sheet.iter_rows(values_only=True), 0, 0
    for line in range(1, 2**20 + 1):  # the most that a sheet holds
        with damaged("an Excel workbook"):
            row = next(rows, None)
        if row is None:
            return
        if row:
            count, width = count + 1, max(width, len(row))
            check_shape(count, width)
        if any(cell is not None and str(cell).strip() for cell in row):
            yield line, row


def _as_text(line: int, row: tuple[Any, ...]) -> Row:
    return Row(line, ["" if cell is None else str(cell).strip() for cell in row])
