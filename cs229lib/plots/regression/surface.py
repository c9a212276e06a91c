"""The cost over two parameters, and paths across it. A grid J has one row per θ₁."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from cs229lib.arrays import Matrix, Vector
from cs229lib.plots.style import GREEN, INK, RED

MARKS: dict[str, dict[str, Any]] = {
    "start": {"marker": "o", "color": INK, "markerfacecolor": "white", "markeredgewidth": 1.5},
    "end": {"marker": "x", "color": RED, "markersize": 11, "markeredgewidth": 2.5, "zorder": 4},
    "minimum": {"marker": "*", "color": GREEN, "markersize": 13},
}


def draw_contours(
    ax: Axes,
    theta0_vals: Vector,
    theta1_vals: Vector,
    J: Matrix,
    levels: Vector,
    names: Sequence[str] = ("θ₀", "θ₁"),
) -> None:
    """Curves of equal cost, darker towards the bottom of the bowl. The view is then fixed."""
    levels = levels[levels > J.min()]
    shades = colormaps["Blues"](np.linspace(0.95, 0.35, len(levels)))
    ax.contour(theta0_vals, theta1_vals, J, levels, colors=shades, linewidths=1)
    ax.set(xlabel=names[0], ylabel=names[1], xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.locator_params(nbins=6)


def draw_surface(
    ax: Any, theta0_vals: Vector, theta1_vals: Vector, J: Matrix, facets: int = 33
) -> None:
    """The bowl on 3-D axes. Whatever is drawn afterwards shows in front of it."""
    ax.computed_zorder = False
    ax.view_init(elev=25, azim=-35)
    look = {"cmap": "Blues_r", "vmin": -0.8 * J.max(), "vmax": 1.3 * J.max(), "alpha": 0.9}
    grid = np.meshgrid(theta0_vals, theta1_vals)
    ax.plot_surface(*grid, J, rcount=facets, ccount=facets, edgecolor="white", lw=0.3, **look)
    ax.set(xlabel="θ₀", ylabel="θ₁", zlabel="cost J", zlim=(0, J.max()))
    ax.set(xlim=theta0_vals[[0, -1]], ylim=theta1_vals[[0, -1]])
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.set_major_locator(MaxNLocator(3))
        axis.set_pane_color("white")


def mark(ax: Axes, point: ArrayLike, kind: str, label: str | None = None) -> Line2D:
    """The "start" or "end" of a descent, or the "minimum", on contours or on a surface."""
    look: dict[str, Any] = {"linestyle": "none", "markersize": 8, "zorder": 3} | MARKS[kind]
    return ax.plot(*np.reshape(point, (-1, 1)), label=label or kind, **look)[0]


def draw_path(ax: Axes, thetas: Matrix, every: int = 0, **style: Any) -> Line2D:
    """The path of a descent, with a dot at every so many steps."""
    if every:
        style |= {"marker": "o", "markersize": 4, "markevery": every}
    return ax.plot(*thetas.T, color=RED, linewidth=1.5, **style)[0]


def visible_path(ax: Axes, thetas: Matrix) -> Matrix:
    """The path until it is far outside the view, less the steps that its own width would hide."""
    pixels = ax.transData.transform(thetas)
    reach = 2 * max(ax.bbox.size)
    far = np.flatnonzero(abs(pixels - pixels[0]).max(axis=1) > reach)
    if len(far):
        pixels = pixels[: far[0] + 1]
        leap = pixels[-1] - pixels[-2]
        pixels[-1] = pixels[-2] + leap * min(1, 2 * reach / abs(leap).max())
    # A zigzag returns almost to the same place every second step, so drop steps in pairs.
    pairs = pixels[: len(pixels) // 2 * 2].reshape(-1, 4)
    moved = abs(np.diff(pairs, axis=0, prepend=pairs[:1])).max(axis=1).cumsum()
    keep = np.ones(len(pixels), dtype=bool)
    keep[: 2 * len(pairs)] = np.repeat(np.diff(moved // 3, prepend=-1) > 0, 2)
    keep[-2:] = True
    return np.asarray(ax.transData.inverted().transform(pixels[keep]))
