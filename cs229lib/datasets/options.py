"""The keywords that settle what a file leaves open."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Options:
    """The defaults mean: tell from the file, and ask if it does not say."""

    header: bool | int | Literal["auto"] | None = "auto"  # or the line of the column names
    sep: str | None = None  # " " is any run of spaces and tabs
    decimal: str | None = None
    encoding: str | None = None
    missing: str | Sequence[str] = ()  # further cells that mean a gap
    totals: bool | None = None  # are the rows that look like totals really totals?
    sheet: str | int | None = None
    variables: str | Sequence[str] = ()  # which to take from a .mat file

    def __post_init__(self) -> None:
        line = type(self.header) is int and self.header >= 1
        if not (line or isinstance(self.header, bool) or self.header in ("auto", None)):
            raise ValueError(
                f"header = {self.header!r} is not allowed. Use True, False, "
                "or the line that holds the column names, counted from 1."
            )
        if self.sep is not None and (len(self.sep.encode()) != 1 or self.sep in '"\r\n'):
            raise ValueError(f"sep = {self.sep!r} is not allowed. Use one character, such as ';'.")
        if self.decimal not in (None, ".", ","):
            raise ValueError(f"decimal = {self.decimal!r} is not allowed. Use '.' or ','.")


def as_list(value: object) -> list[str]:
    """A keyword that takes one value or several, as a list of texts."""
    return [str(item) for item in (value if isinstance(value, list | tuple | set) else [value])]
