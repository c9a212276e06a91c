"""Distances from a boundary through the origin, as projections on its normal w."""

import numpy as np
from matplotlib.axes import Axes

from cs229lib.arrays import Matrix, Vector
from cs229lib.plots.style import GREEN, GREY, PURPLE


def draw_projections(ax: Axes, X: Matrix, w: Vector) -> None:
    """The arrow w, a dotted drop from each point to its line, and the shortest p as a bar."""
    direction = w / np.linalg.norm(w)
    p = X @ direction
    feet = np.outer(p, direction)
    ax.axline((0, 0), tuple(direction), color=GREY, linewidth=0.8)
    drops = np.stack([X, feet, np.full_like(feet, np.nan)], axis=1).reshape(-1, 2)
    ax.plot(*drops.T, ":", color=GREY, linewidth=1.5)
    ax.plot(*feet.T, "o", color=GREEN, markersize=4)
    for point, length in zip(X, p, strict=True):
        text = f"p = {length:.3g}".replace("-", "−")
        offset, side = ((8, -2), "left") if length > 0 else ((-8, -8), "right")  # off the boundary
        ax.annotate(text, point, offset, textcoords="offset points", ha=side, size=11)
    shortest = np.outer([0, p[abs(p).round(9).argmin()]], direction)
    ax.plot(*shortest.T, color=GREEN, lw=8, alpha=0.6, solid_capstyle="butt", label="shortest p")
    arrow = {"arrowstyle": "-|>", "color": PURPLE, "linewidth": 2.5, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tuple(w), (0, 0), arrowprops=arrow)
    ax.annotate("w", tuple(w), (-12, 8), textcoords="offset points", fontweight="bold")
