"""Features and a target, ready to learn from."""

from dataclasses import dataclass

from cs229lib.arrays import Labels, Matrix


@dataclass(frozen=True, eq=False)
class Dataset:
    X: Matrix
    y: Labels
    feature_names: list[str]
    target_name: str
