"""Examples, the lines fitted to them, and what the lines miss."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from cs229lib.arrays import Labels, Vector
from cs229lib.plots.style import BLUE, GREEN, GREY, ORANGE, RED
from cs229lib.plots.text import label_axes, literal


def draw_data(
    ax: Axes, x: Vector, y: Vector, names: Sequence[str] = ("x", "y"), include: ArrayLike = ()
) -> None:
    """The examples as dots. The view is then fixed, and also holds the heights in `include`."""
    size = np.clip(300 / np.sqrt(len(y)), 5, 45)
    ax.scatter(x, y, s=size, color=BLUE, alpha=0.7, linewidths=0)
    ax.update_datalim([(x[0], height) for height in np.ravel(include)])
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.locator_params(nbins=6)
    label_axes(ax, *names)


def draw_line(ax: Axes, theta: ArrayLike, **style: Any) -> Line2D:
    """The hypothesis θ₀ + θ₁x, across the whole view."""
    style.setdefault("color", RED)
    (line,) = ax.plot([], [], **style)
    move_line(line, np.asarray(theta, dtype=float))
    return line


def move_line(line: Line2D, theta: Vector) -> None:
    """Show another θ. Only the part near the view is kept, however far descent has flung it."""
    assert line.axes is not None
    x, (bottom, top) = np.array(line.axes.get_xlim()), line.axes.get_ylim()
    near = np.array([2 * bottom - top, 2 * top - bottom])
    if theta[1]:
        with np.errstate(over="ignore"):
            x = np.clip((near - theta[0]) / theta[1], *x)
    line.set_data(x, np.clip(theta[0] + theta[1] * x, *near))


def draw_errors(ax: Axes, x: Vector, y: Vector, predictions: Vector) -> None:
    """An upright segment from each example to its prediction."""
    ax.vlines(x, y, predictions, color=GREY, linewidth=1, zorder=0)


def draw_residuals(
    ax: Axes, predictions: Vector, y: Vector, target_name: str, groups: Labels | None = None
) -> None:
    """What is left of each target against its prediction, with a marker for each of 3 groups."""
    groups = np.zeros(len(y)) if groups is None else groups
    looks = [(BLUE, "o"), (ORANGE, "^"), (GREEN, "s")]
    for index, group in enumerate(np.unique(groups)):
        rows, (colour, marker) = groups == group, looks[index]
        dots = predictions[rows], (y - predictions)[rows]
        ax.scatter(*dots, s=30, c=colour, marker=marker, alpha=0.75, linewidths=0, label=group)
    ax.axhline(0, color=RED)
    label_axes(ax, f"predicted {target_name}", "residual: actual − predicted")
    if len(np.unique(groups)) > 1:
        for text in ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3).get_texts():
            literal(text)
