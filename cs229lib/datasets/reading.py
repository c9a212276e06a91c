"""Learners' own files. pandas and the other parsers load only when one is read."""

import re
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

import numpy as np

from cs229lib.datasets.dataset import Dataset
from cs229lib.datasets.left_out import LeftOut, counted, listed
from cs229lib.datasets.options import Options
from cs229lib.datasets.table import Key, Keys, Table


def read_dataset(
    source: Any,
    target: Key | None = None,
    features: Keys | None = None,
    *,
    target_file: Any = None,
    **options: Any,
) -> Dataset:
    """X and y from a path, an open file or a DataFrame; `.left_out` tells what was not used.

    Reads CSV and other separated text, .xlsx, .mat and LIBSVM files. Columns go by name or by
    position from 0. The target defaults to the last one, and the features to the numeric rest.
    `target_file` is a second source, which holds the target.

    Where a file is ambiguous, the error names the keyword that settles it: `header`, `sep`,
    `decimal`, `encoding`, `missing`, `totals`, `sheet` or `variables`.
    """
    if features is not None:
        features = [features] if isinstance(features, str | int | np.integer) else list(features)
    if target_file is None:
        return _read(source, options, [*(features or []), target]).select(target, features)
    table = with_targets(
        _read(source, options, features or []), _read(target_file, options, [target]), target
    )
    return table.select(None, features)


def read_table(source: Any, **options: Any) -> Table:
    """The first half of `read_dataset`: all the columns, before a target is chosen."""
    return _read(source, options, [])


def _read(source: Any, options: dict[str, Any], keys: Sequence[Key | None]) -> Table:
    from cs229lib.datasets.formats import read_source

    known = [option.name for option in fields(Options)]
    if unknown := [name for name in options if name not in known]:
        raise ValueError(f"There is no keyword {unknown[0]!r}. Use one of {listed(known)}.")
    variables = [re.sub(r"\[\d+\]$", "", key) for key in keys if isinstance(key, str)]
    try:
        return read_source(source, Options(**options), variables)
    except ValueError as error:
        name = getattr(source, "name", source)
        if isinstance(name, str) and name not in str(error):
            error.args = (f"{name}: {error}",)
        raise


def with_targets(features: Table, targets: Table, target: Key | None) -> Table:
    """The features' table, with the target's column after its last."""
    if target is None and sum(not column.unused for column in targets.columns) > 1:
        raise ValueError(
            f"target_file has the columns {listed(targets.names)}. Name one in target, "
            "or pass sep=';' if it is one column with decimal commas."
        )
    if len(features) != len(targets):
        raise ValueError(
            f"source has {counted(len(features), 'row')} and target_file has {len(targets):,}. "
            "They need one row each for every example; write NA where a value is missing."
        )
    goal = targets.target(target)
    targets.check_typos(goal, np.ones(len(targets), dtype=bool))
    if goal.name in features.names or re.fullmatch(r"column \d+", goal.name):
        goal = replace(goal, name="y" if "y" not in features.names else "y (target_file)")
    theirs = LeftOut(tuple(f"In target_file: {text}" for text in targets.left_out.sentences))
    return replace(
        features,
        columns=[*features.columns, goal],
        default_target=-1,
        left_out=features.left_out + theirs,
    )
