"""Errors over a grid of C and σ."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from cs229lib.arrays import Matrix
from cs229lib.plots.style import INK, RED

DARKEST = 0.4  # one scale for every map, so that two can be compared


def draw_error_map(
    ax: Axes,
    errors: Matrix,
    values: Sequence[float],
    title: str,
    chosen: tuple[float, float] | None = None,
) -> None:
    """Error rates in per cent, one row for each C and a column for each σ. `chosen` is (C, σ)."""
    ax.imshow(errors, cmap="Blues", vmin=0, vmax=DARKEST, origin="lower")
    for (row, column), error in np.ndenumerate(errors):
        colour = "white" if error > 0.55 * DARKEST else INK
        ax.text(column, row, f"{100 * error:.0f}", color=colour, ha="center", va="center", size=11)
    labels = [f"{value:g}" for value in values]
    ax.set_xticks(range(len(values)), labels, size=10)
    ax.set_yticks(range(len(values)), labels, size=10)
    ax.set(xlabel="σ", ylabel="C", title=title)
    if chosen:
        row, column = (values.index(value) - 0.5 for value in chosen)
        ax.add_patch(Rectangle((column, row), 1, 1, fill=False, color=RED, lw=3, clip_on=False))
