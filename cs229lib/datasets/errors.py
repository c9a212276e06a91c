"""One plain error for the many ways in which a library fails on a broken file."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def damaged(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # about styles
            yield
    except Exception as error:
        raise ValueError(
            f"The file looks like {kind} but cannot be read ({error}). Save it again."
        ) from error
