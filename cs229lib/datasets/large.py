"""A shortcut for a large text file in which nearly every line is a full row.

pandas reads such a file straight from the disk, several times faster than its lines can be
looked at one by one. A scan beforehand finds the few lines to skip, and counting rows and
separators afterwards shows whether that was enough.
"""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cs229lib.arrays import Indices
from cs229lib.datasets.delimited import Dialect, find_dialect, parse_rows, to_table
from cs229lib.datasets.layout import HEAD
from cs229lib.datasets.libsvm import is_libsvm
from cs229lib.datasets.limits import check_limit, check_shape
from cs229lib.datasets.lines import COMMENT_SIGNS, decode, is_comment, is_empty, split_lines
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Table

BLOCK = 2**18
_COMMENT_BYTES = [ord(sign[0]) for sign in COMMENT_SIGNS]


@dataclass
class _Scan:
    """What stands below the header. The lists hold the numbers of lines that are no rows."""

    last_line: int
    separators: int = 0  # in the rows
    has_quotes: bool = False
    blank: list[int] = field(default_factory=list)
    empty: list[int] = field(default_factory=list)  # separators and nothing else
    comments: list[int] = field(default_factory=list)
    short: list[int] = field(default_factory=list)

    def note(self, number: int, text: str, sep: str, fewest: int) -> None:
        """Put an odd line in its list, unless it is a row after all."""
        if not text.strip(" "):
            self.blank.append(number)
        elif not text.strip() or is_empty(text, sep):
            self.empty.append(number)
        elif is_comment(text):
            self.comments.append(number)
        elif text.count(sep) < fewest:
            self.short.append(number)
        else:
            return
        self.separators -= text.count(sep)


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
    above = range(1, body.numbers[0])
    file.seek(0)
    if not all(_can_skip(file.readline()) for _ in above):
        return None
    if (scan := _scan(file, len(above), dialect, encoding)) is None:
        return None
    below = [*scan.empty, *scan.comments, *scan.short]
    skipped = np.array([*above, *below, *scan.blank], dtype=int) - 1
    rows = np.delete(np.arange(1, scan.last_line + 1), skipped)
    check_shape(len(rows), dialect.width)

    # pandas passes over blank lines by itself, and a list of lines would keep it to one thread.
    skip = skipped if below else len(above)
    file.seek(0)
    try:
        arrays = parse_rows(path or file, dialect, body.texts, skiprows=skip, encoding=encoding)
    except ValueError:  # a long row, or another encoding further down
        return None
    if len(arrays[0]) != len(rows) or not _all_full(arrays, scan, dialect):
        return None
    dialect = replace(dialect, comments=sorted({*dialect.comments, *scan.comments}))
    return to_table(arrays, rows, dialect, options, guess, scan.short)


def _can_skip(line: bytes) -> bool:
    """Whether pandas also takes this for exactly one line."""
    return line.count(b'"') % 2 == 0 and b"\r" not in line[:-2]


def _scan(file: BinaryIO, lines_read: int, dialect: Dialect, encoding: str) -> _Scan | None:
    """Go through the rest of the file. None if it has too many odd lines, or a puzzling one."""
    scan, sep, looked_at = _Scan(lines_read), dialect.sep, 0
    fewest = 0 if sep == " " else dialect.least - 1  # a count of blanks tells nothing
    while block := file.read(BLOCK) + file.readline():
        if not block.endswith(b"\n"):
            block += b"\n"
        codes = np.frombuffer(block, np.uint8)
        ends = np.flatnonzero(codes == ord("\n"))
        starts = np.concatenate([[0], ends[:-1] + 1])
        separators = int(np.count_nonzero(codes == ord(sep)))
        first_line = scan.last_line + 1
        scan.last_line += len(ends)
        scan.separators += separators
        scan.has_quotes |= b'"' in block
        check_limit(scan.last_line, "lines")
        first_bytes = codes[starts].tobytes()
        odd_start = any(byte in first_bytes for byte in (*_COMMENT_BYTES, *b"\r\n", ord(sep)))
        if separators == len(ends) * (dialect.width - 1) and not odd_start:
            continue
        odd = _odd_lines(codes, starts, ends, sep, fewest)
        if (looked_at := looked_at + len(odd)) > scan.last_line / 20:
            return None
        for i in odd:
            line = block[starts[i] : ends[i] + 1]
            if not _can_skip(line):
                return None
            scan.note(first_line + i, line.decode(encoding, "replace").strip("\r\n"), sep, fewest)
    return scan


def _odd_lines(
    codes: NDArray[np.uint8], starts: Indices, ends: Indices, sep: str, fewest: int
) -> list[int]:
    """The lines of a block that begin like a comment, or have too few separators or no more."""
    separators = np.diff(np.searchsorted(np.flatnonzero(codes == ord(sep)), ends), prepend=0)
    lengths = ends - starts - (codes[ends - 1] == ord("\r"))
    odd = np.isin(codes[starts], _COMMENT_BYTES) | (separators < fewest) | (separators == lengths)
    return [int(i) for i in np.flatnonzero(odd)]


def _all_full(arrays: list[NDArray[Any]], scan: _Scan, dialect: Dialect) -> bool:
    """Whether no short row and no indented comment got past the scan."""
    texts = {i: cells for i, cells in enumerate(arrays) if cells.dtype == object}
    if any(is_comment(str(cell)) for cell in set(texts.get(0, ()))):
        return False
    if dialect.sep == " ":
        return not pd.isna(arrays[-1]).any()
    between_cells = scan.separators
    if scan.has_quotes:
        between_cells -= sum("".join(map(str, c)).count(dialect.sep) for c in texts.values())
    return between_cells == len(arrays[0]) * (dialect.width - 1)
