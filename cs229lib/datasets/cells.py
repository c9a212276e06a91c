"""What one cell holds: a number as people write it, a gap, or text."""

import math
import re
from collections.abc import Iterable

ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!")  # of spreadsheets
GAPS = frozenset({"", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "<NA>", *ERRORS})
# Among numbers these are gaps too. Among words they may be labels.
NUMERIC_GAPS = frozenset({"-", "--", "–", "—", ".", "..", "na", "n.a.", "nan", "none", "null"})

_SPACES = " \u00a0\u202f\u2009'’"  # all used between thousands
_CURRENCY = "[$€£¥￥₹]"
_CLOSE_UNIT = "%|°[CF]?|[元㎡]|[kcm][mg]|k|m[2²]|lbs?|(?:sq)?ft"  # need no space before them


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    lakhs = r"[1-9]\d?(?:,\d\d)+,\d{3}|" if thousands == "," else ""  # 12,50,000, as in India
    whole = rf"(?:{lakhs}[1-9]\d{{0,2}}(?:[{thousands}{_SPACES}]\d{{3}})+|\d+)"
    return re.compile(
        rf"(?P<sign>[-+−]?)(?:(?P<before>{_CURRENCY}) ?(?P<late_sign>-?))?"
        rf"(?P<digits>(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?)"
        rf"(?P<after>\s?(?:{_CURRENCY}|{_CLOSE_UNIT})|\s[^\W\d_][^\s\d,;]{{0,7}})?"
    )


_NUMBER = {".": _number(".．", ","), ",": _number(",", ".")}
_PLAIN = {
    ".": str.maketrans("．", ".", "," + _SPACES),
    ",": str.maketrans(",", ".", "." + _SPACES),
}


def parse(cell: str, decimal: str) -> tuple[float, str] | None:
    """The number and its unit, as (1200.5, "$") for "$1,200.50"; None if it is no number."""
    if not (match := _NUMBER[decimal].fullmatch(cell)):
        return None
    sign, before, late_sign, digits, after = match.groups("")
    number = float(digits.translate(_PLAIN[decimal]))
    if not math.isfinite(number):
        return None
    return -number if late_sign or sign in ("-", "−") else number, before + after.strip()


def is_number(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in _NUMBER.values())


def is_gap(cell: str) -> bool:
    return cell in GAPS or cell.lower() in NUMERIC_GAPS


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that most telling cells use. 12,5 and 0,125 tell; 12 and 1,250 do not."""
    votes = 0
    for cell in cells:
        if "." in cell or "," in cell:
            votes += bool(_NUMBER["."].fullmatch(cell)) - bool(_NUMBER[","].fullmatch(cell))
    return "." if votes > 0 else "," if votes < 0 else None
