"""Which reader a source needs. The content decides, not the file's name."""

import io
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from cs229lib.datasets.assemble import assemble
from cs229lib.datasets.delimited import read_delimited
from cs229lib.datasets.large import read_large
from cs229lib.datasets.left_out import LeftOut
from cs229lib.datasets.libsvm import is_libsvm, read_libsvm
from cs229lib.datasets.limits import LIMITS, check_limit
from cs229lib.datasets.lines import decode, split_lines
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Table

_TAGGED_ROW = re.compile(r"[#@]\w+[,;\t]")  # no comment: it begins with #ff0000 or @name
_AS_V7 = "Load it there, and save it again with save -v7 data.mat X y."
_AS_CSV = "Save the table as CSV."
_REFUSED = {  # how the file begins: what it is, and the cure
    rb"MATLAB 7\.3|\x89HDF": f"in HDF5, as MATLAB 7.3 writes it. {_AS_V7}",
    rb"(# Created.*\s+)?# name: .*\s+# type: |Octave-1": f"in Octave's own format. {_AS_V7}",
    rb"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password. Save it as .xlsx or CSV.",
    rb"\x80[\x02-\x05]": f"a pickle, which can run code and is never opened. {_AS_CSV}",
    rb"\x93NUMPY": "in numpy's format. Load it and pass pandas.DataFrame(array).",
    rb"PAR1\x15|ARROW1": "in Parquet or Arrow. Load it with pandas and pass the DataFrame.",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!": "compressed. Unpack it first.",
    rb'\s*(\[\s*[\[{]|\{\s*")': "JSON. Load it with pandas.read_json and pass the DataFrame.",
    rb"(?i)\s*<(!doctype|html|\?xml|table)": f"a web page or XML. Download the raw file. {_AS_CSV}",
    rb"%PDF|\x89PNG|\xff\xd8\xff": f"a PDF or a picture. {_AS_CSV}",
}


def read_source(source: Any, options: Options, variables: list[str]) -> Table:
    """`variables` are the names that were asked for, in case the source is a .mat file."""
    if isinstance(source, pd.DataFrame):
        return _read_frame(source, options)
    if not isinstance(source, str | os.PathLike):
        return _read_file(_in_memory(source), None, options, variables)
    path = Path(source).expanduser().absolute()
    try:
        check_limit(path.stat().st_size, "bytes")
        with path.open("rb") as file:
            if not path.is_file():  # a pipe has no size, and can be read only once
                return read_source(file, options, variables)
            return _read_file(file, path, options, variables)
    except OSError as error:
        raise ValueError(
            f"Cannot read {str(source)!r}: {error.strerror}. "
            f"Give the whole path of a file, or its path from {Path.cwd()}."
        ) from None


def _in_memory(source: Any) -> BinaryIO:
    if not hasattr(source, "read"):
        raise ValueError(
            f"source is a {type(source).__name__}. Give a path, an open file or a pandas DataFrame."
        )
    # An upload can be read again and again, wherever its position stands.
    upload = isinstance(source, io.BytesIO | io.StringIO)
    raw = source.getvalue() if upload else source.read(LIMITS["bytes"] + 1)
    check_limit(len(raw), "bytes")
    return io.BytesIO(raw.encode() if isinstance(raw, str) else raw)


def _read_file(file: BinaryIO, path: Path | None, options: Options, variables: list[str]) -> Table:
    start = file.read(1000)
    file.seek(0)
    for pattern, what in _REFUSED.items():
        if re.match(pattern, start):
            raise ValueError(f"The file is {what}")
    # scipy and openpyxl are slow to import, so each waits for a file that needs it.
    if start.startswith(b"MATLAB 5"):
        from cs229lib.datasets.matlab import read_matlab

        return read_matlab(file.read(), replace(options, variables=options.variables or variables))
    if start.startswith(b"PK\x03\x04"):
        from cs229lib.datasets.workbook import read_workbook

        return read_workbook(file.read(), options)
    if (table := read_large(file, path, options)) is not None:
        return table
    file.seek(0)
    return _read_text(file, options)


def _read_text(file: BinaryIO, options: Options) -> Table:
    text, _, guess = decode(file.read(), options.encoding)
    if text[:1000].count("\0") > len(text[:1000]) / 10:
        raise ValueError(
            f"The file is not text. {_AS_CSV} If it is UTF-16, pass encoding='utf-16-le'."
        )
    lines = split_lines(text)
    if len(lines.texts) <= 1 and all(map(_TAGGED_ROW.match, lines.comments.values())):
        lines = split_lines(text, comments=False)
    del text
    if not lines.texts:
        raise ValueError("The file is empty. Check that it was saved in full.")
    return read_libsvm(lines) if is_libsvm(lines) else read_delimited(lines, options, guess)


def _read_frame(frame: pd.DataFrame, options: Options) -> Table:
    arrays = []
    for _, series in frame.items():
        numeric = series.dtype.kind in "fiub"
        arrays.append(series.to_numpy(float, True, np.nan) if numeric else series.to_numpy(object))
    names = [str(name) for name in frame.columns]
    rows = np.arange(len(frame))
    return assemble(names, arrays, rows, options, LeftOut(), trust_points=True, unit="row")
