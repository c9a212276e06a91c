"""How much a file may hold."""

LIMITS = {
    "bytes": 1_000_000_000,
    "bytes of unpacked workbook": 250_000_000,
    "lines": 10_000_000,
    "columns": 100_000,
    "cells": 50_000_000,
}


def check_limit(count: int, what: str, cure: str = "Save a smaller part, and read that.") -> None:
    if count > LIMITS[what]:
        raise ValueError(
            f"The data comes to {count:,} {what}, and the limit is {LIMITS[what]:,}. {cure}"
        )


def check_shape(rows: int, columns: int) -> None:
    check_limit(columns, "columns")
    check_limit(rows * columns, "cells")
