"""The progress of a descent, step by step."""

from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from cs229lib.arrays import Vector
from cs229lib.plots.style import BLUE, GREY, INK, RED


def draw_costs(ax: Axes, costs: Vector, log_steps: bool = False, **style: Any) -> Line2D:
    """J against the step. `log_steps` spreads out the first steps, where J falls fastest."""
    (line,) = ax.plot(costs, **style)
    ax.set(xlabel="step", ylabel="cost J")
    if log_steps:
        ax.set_xscale("symlog", linthresh=1, linscale=0.3)
        ax.xaxis.set_major_formatter("{x:,.0f}")
        ax.set(xlabel="step (log scale)", xlim=(0, 1.2 * len(costs)))
    return line


def draw_gaps(ax: Axes, gaps: Vector, **style: Any) -> Line2D:
    """J − J* against the step, on a log axis, where steady progress is a straight line."""
    (line,) = ax.plot(gaps, **style)
    ax.set(xlabel="step", ylabel="J − J* (log scale)", yscale="log")
    ax.minorticks_off()
    return line


def move_curve(line: Line2D, heights: Vector, first_step: int = 0) -> None:
    """Show other heights, holding those far outside the view to a distance that can be drawn."""
    assert line.axes is not None
    bottom, top = line.axes.get_ylim()
    steps = first_step + np.arange(len(heights))
    line.set_data(steps, np.clip(heights, bottom / 1e3, top * 1e3))


def draw_parabola_steps(ax: Axes, thetas: Vector, curvature: float, best: float = 0.0) -> None:
    """Steps of descent as arrows on the parabola J = curvature · (θ − best)² / 2."""
    reach = 1.15 * abs(thetas - best).max()
    across = np.linspace(best - reach, best + reach, 200)
    ax.plot(across, curvature * (across - best) ** 2 / 2, color=BLUE)
    ax.axvline(best, color=GREY, linewidth=1, linestyle=":")
    points = np.column_stack([thetas, curvature * (thetas - best) ** 2 / 2])
    arrow = {"arrowstyle": "-|>", "color": RED, "linewidth": 1.5, "shrinkA": 3, "shrinkB": 3}
    for start, end in pairwise(points):
        if abs(end[0] - start[0]) > reach / 12:  # room for an arrowhead
            ax.annotate("", end, start, arrowprops=arrow)
    ax.plot(*points.T, "o", color=RED, markersize=5)
    ax.plot(*points[0], "o", color=INK, markerfacecolor="white", markersize=8)
    ax.set(xlabel="θ", ylabel="cost J")
