"""Call a function once, and record everything that it did."""

import copy
import io
import re
import traceback
import warnings
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import numpy as np

from cs229lib.exercises.exercise import Case, Function
from cs229lib.exercises.results import Raised, Result, as_result

# Python adds these to some messages, and they differ from one machine to the next.
ADDRESS_OR_PATH = re.compile(r" at 0x[0-9a-fA-F]+| \((?:/|[A-Za-z]:\\).*\)$")


class Run(NamedTuple):
    """One call."""

    case: Case
    result: Result
    changed: dict[int, Result]  # by position, the arguments that the call overwrote
    printed: str


def run(f: Function, case: Case) -> Run:
    """Call f on fresh copies of the arguments. Warnings are dropped; printed text is kept."""
    arguments = copy.deepcopy(case)
    printed = io.StringIO()
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            result = as_result(f(*arguments))
        except Exception as error:
            result = record(error)
    changed = {
        position: as_result(after)
        for position, (before, after) in enumerate(zip(case, arguments, strict=True))
        if not np.array_equal(before, after)
    }
    return Run(case, result, changed, ADDRESS_OR_PATH.sub("", printed.getvalue()))


def record(error: Exception) -> Raised:
    """Keep the message, and the last line reached in the learner's own notebook or module."""
    text = ADDRESS_OR_PATH.sub("", str(error)).strip()
    frames = list(traceback.walk_tb(error.__traceback__))[1:]  # the first is `run` itself
    if not frames:
        return Raised(type(error), text)
    own = [(frame, line) for frame, line in frames if frame.f_globals is frames[0][0].f_globals]
    last = traceback.StackSummary.extract(iter(own))[-1]
    return Raised(type(error), text, last.name, last.lineno, last.line or "")
