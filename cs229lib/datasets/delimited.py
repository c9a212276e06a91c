"""Text with one row to a line: CSV, TSV, space-separated, and ARFF or KEEL."""

import io
import re
import warnings
from dataclasses import dataclass, replace
from itertools import chain, compress, zip_longest
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cs229lib.arrays import Indices
from cs229lib.datasets.assemble import assemble
from cs229lib.datasets.cells import GAPS, NUMERIC_GAPS, decimal_mark, is_gap, is_number
from cs229lib.datasets.layout import HEAD, Row, find_layout, usual
from cs229lib.datasets.left_out import LeftOut, counted, lines_skipped, rows_left_out
from cs229lib.datasets.limits import LIMITS, check_limit, check_shape
from cs229lib.datasets.lines import Lines, find_separator, is_empty, split_cells
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Table


@dataclass(frozen=True)
class Dialect:
    """What the first rows tell about the rest."""

    sep: str
    decimal: str | None
    names: list[str] | None
    least: int  # a row with fewer cells is too short
    width: int
    comments: list[int]  # by their line numbers
    titles: list[int]  # the other lines above the data, but for the header


def read_delimited(lines: Lines, options: Options, guess: LeftOut) -> Table:
    dialect, body = find_dialect(lines, options)
    check_shape(len(body.texts), dialect.width)
    texts, numbers, short = _even_rows(body.texts, body.numbers, dialect)
    try:
        arrays = parse_rows(io.BytesIO("\n".join(texts).encode()), dialect, texts)
    except pd.errors.ParserError:
        arrays = []
    if not arrays or len(arrays[0]) != len(texts):
        line = next((n for n, text in zip(numbers, texts, strict=True) if text.count('"') % 2), 0)
        raise ValueError(
            f"A quote is not closed, in line {line or numbers[0]} or later. Correct it."
        )
    return to_table(arrays, np.array(numbers), dialect, options, guess, short)


def find_dialect(lines: Lines, options: Options) -> tuple[Dialect, Lines]:
    """How the file is written, and its lines of data."""
    texts, numbers, comments = lines.texts, lines.numbers, dict(lines.comments)
    longest = max(texts[:HEAD], key=len)
    words = len(longest.split(maxsplit=LIMITS["columns"]))
    check_limit(max(words, *map(longest.count, "\t;|,")), "columns")
    depth = _depth(texts)
    sep = options.sep
    if declared := re.fullmatch(r'"?sep=([\t -~])"?[,;]*', texts[0], re.IGNORECASE):
        texts, numbers, sep = texts[1:], numbers[1:], sep or declared[1]
    sep = sep or find_separator([text for text in texts[:depth] if text.strip(",;\t ")] or [""])

    filled = [not is_empty(text, sep) for text in texts]
    texts, numbers = list(compress(texts, filled)), list(compress(numbers, filled))
    head = [Row(n, split_cells(text, sep)) for n, text in zip(numbers[:depth], texts, strict=False)]
    names = _names_in_comments(comments, head, sep, options)
    layout = find_layout(head, replace(options, header=False) if names else options)
    if layout.start == len(head):
        raise ValueError("The file has column names and no rows. Check that it was saved in full.")
    names, least, width = _widths(names or layout.names, head[layout.start :])

    body = Lines(texts[layout.start :], numbers[layout.start :])
    decimal = options.decimal or decimal_mark(chain(*_sample(body.texts, sep)))
    return Dialect(sep, decimal, names, least, width, list(comments), layout.skipped), body


def parse_rows(source: Any, dialect: Dialect, texts: list[str], **where: Any) -> list[NDArray[Any]]:
    """Columns of plain numbers as numbers, and the others as cells that are still to be judged."""
    columns = zip_longest(*_sample(texts, dialect.sep), fillvalue="")
    wordy, gaps = [], dict.fromkeys(range(dialect.width), GAPS)
    for i, cells in zip(range(dialect.width), columns, strict=False):
        if not all(is_gap(cell) or is_number(cell) for cell in cells):
            wordy.append(i)
        elif any(map(is_number, cells)):
            gaps[i] = GAPS | NUMERIC_GAPS
    # A typo gives a column mixed types. It is reported later, with its line.
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        frame = pd.read_csv(
            source,
            sep=r"\s+" if dialect.sep == " " else dialect.sep,
            names=range(dialect.width),
            dtype=dict.fromkeys(wordy, object) or None,
            decimal=dialect.decimal or "\x01",  # while the mark is unknown, 1.234 must stay text
            skipinitialspace=True,
            keep_default_na=False,
            na_values=gaps,
            compression=None,
            **where,
        )
    if not isinstance(frame.index, pd.RangeIndex):  # pandas put extra cells into an index
        raise ValueError(f"The first row has more than {dialect.width} cells. Correct it.")
    return [np.asarray(column) for _, column in frame.items()]


def to_table(
    arrays: list[NDArray[Any]],
    lines: Indices,
    dialect: Dialect,
    options: Options,
    guess: LeftOut,
    short: list[int],
) -> Table:
    """`guess` is the remark on the encoding, and `short` the lines with too few cells."""
    options = replace(options, decimal=dialect.decimal)
    # Where a comma is the decimal mark, spreadsheets separate cells with semicolons or tabs.
    trust_points = dialect.sep not in ";\t"
    left_out = (
        guess
        + rows_left_out("with too few cells", short)
        + lines_skipped("of comment", dialect.comments)
        + lines_skipped("above the table", dialect.titles)
    )
    return assemble(dialect.names, arrays, lines, options, left_out, trust_points=trust_points)


def _depth(texts: list[str]) -> int:
    """How many rows to examine cell by cell: fewer, if they are wide."""
    return min(HEAD, max(10, 500_000 // max(map(len, texts[:HEAD]))))


def _sample(texts: list[str], sep: str) -> list[list[str]]:
    return [split_cells(text, sep) for text in texts[:: max(1, len(texts) // _depth(texts))]]


def _names_in_comments(
    comments: dict[int, str], head: list[Row], sep: str, options: Options
) -> list[str] | None:
    """Names from ARFF's @attribute lines, or from a header behind a #. Removes those lines."""
    if not head or options.header in (False, None):
        return None
    above = {line: text for line, text in comments.items() if line < head[0].line}
    attribute = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)
    if names := ["".join(m.groups("")) for m in map(attribute.match, above.values()) if m]:
        for line in (line for line, text in above.items() if text[0] == "@"):
            del comments[line]
        return names
    if type(options.header) is int:
        line = options.header
    elif above and any(map(is_number, head[0].cells)):
        line = max(above)
    else:
        return None
    # The sign is part of the name in "# of rooms", "% fat" and "#,name".
    names = split_cells(re.sub(r"^(#+|%(?=\S))(?! of |[,;\t])\s*", "", above.get(line, "")), sep)
    if sep == " " and names[:1] == ["%"]:
        del names[0]
    if line not in above or len(names) != len(head[0].cells) or any(map(is_number, names)):
        return None
    del comments[line]
    return names


def _widths(names: list[str] | None, head: list[Row]) -> tuple[list[str] | None, int, int]:
    """The names, and the fewest and most cells that a row may have."""
    header = Row(0, names or [])
    widths = [len(row.cells) for row in head]
    width = header.reach if header.reach in widths[:1] else usual(widths)
    even = [row for row in head if len(row.cells) == width]
    reach = max(row.reach for row in even)
    if names is not None and len(names) == reach - 1:
        # R's write.table puts row names under no heading.
        first = [row.cells[0] for row in even]
        if len(names) > 1 and first == [str(i + 1) for i in range(len(first))]:
            return ["", *names], reach, width
    if names is not None and (len(names) < reach or header.reach > max(widths)):
        raise ValueError(
            f"The header has {counted(header.reach, 'name')}, but line {even[0].line} has "
            f"{counted(width, 'cell')}. If it is a title, pass header=False. Otherwise put quotes "
            "around cells that contain the separator, or pass the right sep."
        )
    return names, min(width, max(reach, header.reach)), max(width, header.reach)


def _even_rows(
    texts: list[str], numbers: list[int], dialect: Dialect
) -> tuple[list[str], list[int], list[int]]:
    """The full rows, their lines, and the lines of the short rows, which pandas would pad."""
    sep, least, width = dialect.sep, dialect.least, dialect.width

    def quick_count(text: str) -> int:
        if '"' in text:
            text = "x".join(text.split('"')[::2])
        return len(text.split()) if sep == " " else text.count(sep) + 1

    kept, short, cut = [True] * len(texts), [], []
    for i in [i for i, count in enumerate(map(quick_count, texts)) if count != width]:
        row = Row(numbers[i], split_cells(texts[i], sep))
        if row.reach > width:
            raise ValueError(
                f"Line {row.line} has {row.reach} cells, where the table has {width}. Correct it: "
                f"a cell that contains {sep!r} needs quotes around it."
            )
        if len(row.cells) > width:
            texts[i] = texts[i].rsplit(sep, len(row.cells) - width)[0]
        if len(row.cells) < least:
            kept[i] = False
            short.append(row.line)
            cut += [row] if any(map(is_number, row.cells)) else []
    if len(cut) > max(1, len(texts) / 10):
        raise ValueError(
            f"Line {cut[0].line} has {counted(len(cut[0].cells), 'cell')}, where the table has "
            f"{width}, and {len(cut) - 1:,} more are short. Give each row all its separators, "
            f"and put quotes around cells that contain {sep!r}."
        )
    return list(compress(texts, kept)), list(compress(numbers, kept)), short
