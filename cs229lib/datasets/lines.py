"""From the bytes of a text file to its lines and their cells."""

import csv
import re
from dataclasses import dataclass, field
from math import inf

from charset_normalizer import from_bytes

from cs229lib.datasets.cells import ERRORS, is_number
from cs229lib.datasets.layout import usual
from cs229lib.datasets.left_out import LeftOut, remark
from cs229lib.datasets.limits import check_limit

ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]  # the last one includes GBK
COMMENT_SIGNS = ("#", "%", "@", "```")  # @ heads an ARFF file, and ``` fences a pasted one
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|]) *"(?:[^"]|"")*+$')


@dataclass
class Lines:
    """The lines that hold something. One with a line break in a quoted cell counts as one."""

    texts: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)


def decode(raw: bytes, encoding: str | None) -> tuple[str, str, LeftOut]:
    """The text, its encoding, and a remark if that is a guess."""
    matches = from_bytes(raw, cp_isolation=[encoding] if encoding else ENCODINGS, threshold=inf)
    if not matches:
        raise ValueError(
            f"The file is not text in {encoding or 'UTF-8, UTF-16, Windows-1252 or GBK'}. "
            "Pass its encoding, as in encoding='shift_jis', or save it as CSV in UTF-8."
        )
    match = min(matches, key=lambda match: match.encoding != "utf_8")  # never valid by chance
    guess = LeftOut()
    if not encoding and not match.encoding.startswith("utf"):
        guess = remark(
            f"Took the text for {match.encoding}. "
            "If names look wrong, pass encoding='cp1252' or encoding='gbk'."
        )
    return str(match), match.encoding, guess


def split_lines(text: str, comments: bool = True) -> Lines:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_limit(text.count("\n"), "lines")
    lines = Lines()
    numbered = enumerate(text.split("\n"), start=1)
    for number, line in numbered:
        if not line.strip():
            continue
        if comments and is_comment(line):
            lines.comments[number] = line.strip()
            continue
        if '"' in line and line.count('"') % 2 and _OPEN_QUOTE.search(line):
            parts = [line]
            for _, more in numbered:
                parts.append(more)
                if more.count('"') % 2:
                    break
            if len(parts) == 1 or not re.match(r'(?:[^"]|"")*+" *([,;\t|]|$)', parts[-1]):
                raise ValueError(f"Line {number} opens a quote and does not close it. Correct it.")
            line = "\n".join(parts)
        lines.texts.append(line)
        lines.numbers.append(number)
    return lines


def is_comment(line: str) -> bool:
    start = line.lstrip()
    return start.startswith(COMMENT_SIGNS) and not start.startswith(ERRORS)


def is_empty(line: str, sep: str) -> bool:
    """Whether a row has only separators, as spreadsheets write an empty one."""
    return not line.strip(sep + ' "')


def split_cells(line: str, sep: str) -> list[str]:
    if '"' not in line:
        return line.split() if sep == " " else [cell.strip() for cell in line.split(sep)]
    if sep == " ":
        line = line.replace("\t", " ").strip()
    try:
        return [
            cell.strip() for cell in next(csv.reader([line], delimiter=sep, skipinitialspace=True))
        ]
    except csv.Error:  # the line break is inside quotes only under another separator
        return [line]


def find_separator(texts: list[str]) -> str:
    """The separator that gives most rows the same number of cells, numbers among them.

    A tab, semicolon or bar goes before a comma or a space, since those occur inside numbers.
    """
    fits = {sep: _fit([split_cells(text, sep) for text in texts]) for sep in "\t;|, "}
    plausible = [sep for sep, (even, _) in fits.items() if even >= 0.5]
    with_numbers = [sep for sep in plausible if fits[sep][1] > 0]
    if not with_numbers:
        # Texts only, or one column of numbers, in which a comma or a space may stand.
        return next((sep for sep in plausible if sep != " "), ";")
    sep = with_numbers[0]
    (even, numbers), (space_even, space_numbers) = fits[sep], fits[" "]
    # Spaces win for "1,5 2,5", and for columns that are lined up with runs of tabs.
    more_numbers = space_even >= even and space_numbers > 0.9 > numbers
    more_even = space_even > even and space_numbers >= numbers
    return " " if sep in "\t," and (more_numbers or more_even) else sep


def _fit(rows: list[list[str]]) -> tuple[float, float]:
    """The share of rows with the usual width, if above 1, and the share of numbers in them."""
    width = usual([len(cells) for cells in rows])
    even = [cells for cells in rows if len(cells) == width]
    if width <= 1 or all(cells[0].endswith((",", ";")) for cells in even):
        return 0, 0
    later = [cell for cells in even[len(even) // 2 :] for cell in cells[:50] if cell]
    return len(even) / len(rows), sum(map(is_number, later)) / max(len(later), 1)
