"""A shortcut for a large text file with nothing odd below its first rows.

pandas reads such a file straight from the disk, several times faster than its lines can be
looked at one by one. Counting line ends and separators then shows whether that was safe.
"""

from pathlib import Path
from typing import BinaryIO

import numpy as np
import pandas as pd

from cs229lib.datasets.delimited import find_dialect, parse_rows, to_table
from cs229lib.datasets.layout import HEAD
from cs229lib.datasets.libsvm import is_libsvm
from cs229lib.datasets.limits import check_limit, check_shape
from cs229lib.datasets.lines import COMMENT_SIGNS, decode, split_lines
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Table

BLOCK = 2**18


def read_large(file: BinaryIO, path: Path | None, options: Options) -> Table | None:
    """The table, or None if the file is small or needs a closer look."""
    head = file.read(BLOCK) + file.readline(BLOCK)
    if not file.read(1) or b"\0" in head:
        return None
    try:
        text, encoding, guess = decode(head, options.encoding)
        lines = split_lines(text)
        if len(lines.texts) < HEAD or is_libsvm(lines):
            return None
        dialect, body = find_dialect(lines, options)
    except ValueError:  # the head may end inside a quote; a true fault will be met again
        return None
    skip = body.numbers[0] - 1
    file.seek(0)
    above = [file.readline() for _ in range(skip)]
    if any(line.count(b'"') % 2 or b"\r" in line[:-2] for line in above):
        return None
    rows, separators = _count(file, dialect.sep)
    check_limit(rows, "lines")
    check_shape(rows, dialect.width)

    file.seek(0)
    try:
        arrays = parse_rows(path or file, dialect, body.texts, skiprows=skip, encoding=encoding)
    except ValueError:  # a long row, or another encoding further down
        return None
    if len(arrays[0]) != rows:  # a blank line, or a line break in a cell
        return None
    texts = {i: cells for i, cells in enumerate(arrays) if cells.dtype == object}
    if any(str(cell).startswith(COMMENT_SIGNS) for cell in set(texts.get(0, ()))):
        return None
    if dialect.sep == " ":
        uneven = pd.isna(arrays[-1]).any()
    elif uneven := separators - rows * (dialect.width - 1):  # unless they are inside quotes
        uneven -= sum("".join(map(str, cells)).count(dialect.sep) for cells in texts.values())
    if uneven:
        return None
    return to_table(arrays, np.arange(rows) + skip + 1, dialect, options, before=guess)


def _count(file: BinaryIO, sep: str) -> tuple[int, int]:
    """The lines that are left in the file, but for blank ones at its end, and their separators."""
    line_ends, separators, last = 0, 0, b""
    while block := file.read(BLOCK):
        codes, last = np.frombuffer(block, np.uint8), block
        line_ends += int(np.count_nonzero(codes == ord("\n")))
        separators += int(np.count_nonzero(codes == ord(sep)))
    return line_ends - last[len(last.rstrip()) :].count(b"\n") + 1, separators
