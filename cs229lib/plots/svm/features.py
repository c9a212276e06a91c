"""New features: points lifted into a third dimension, landmarks, and the curves that they give."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from cs229lib.arrays import Labels, Matrix, Vector
from cs229lib.plots.style import BLUE, GREY, INK, RED
from cs229lib.plots.svm.boundary import Boundary


def draw_lift(ax: Any, lifted: Matrix, y: Labels, height: float, name: str) -> None:
    """Points with three features on 3-D axes, and a level plane. `name` labels the third."""
    ax.computed_zorder = False
    corners = np.meshgrid(*np.array([lifted.min(axis=0), lifted.max(axis=0)]).T[:2])
    ax.plot_surface(*corners, np.full((2, 2), height), color=GREY, alpha=0.3, shade=False, zorder=2)
    for label, marker, colour in zip(np.unique(y), "o^", (BLUE, RED), strict=True):
        for rows, layer in (lifted[:, 2] < height, 1), (lifted[:, 2] >= height, 3):
            points = lifted[rows & (y == label)]
            ax.plot(*points.T, marker, color=colour, markersize=4, zorder=layer)
    ax.set(xlabel="x₁", ylabel="x₂", zlabel=name)
    ax.view_init(elev=9, azim=-55)
    ax.locator_params(nbins=4)


def draw_scores(ax: Axes, score: Callable[[Matrix], Vector], *, margins: bool = True) -> None:
    """The boundary of any function from points to scores, on axes whose limits are set."""
    boundary = Boundary(ax, margins=margins)
    x1, x2 = boundary.grid(100)
    points = np.stack(np.meshgrid(x1, x2), axis=-1).reshape(-1, 2)
    boundary.show_scores(x1, x2, score(points).reshape(len(x2), len(x1)))


def draw_landmarks(ax: Axes, landmarks: Matrix, reach: float) -> None:
    """Numbered stars, on axes that extend `reach` beyond them."""
    low, high = landmarks.min(axis=0) - reach, landmarks.max(axis=0) + reach
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), xlabel="x₁", ylabel="x₂", aspect="equal")
    ax.plot(*landmarks.T, "*", color=INK, markersize=11)
    for number, place in enumerate(landmarks, start=1):
        ax.annotate(rf"$\ell^{{({number})}}$", place, (-8, 7), textcoords="offset points")
