"""Still pictures of the dual: the three kinds of point, and one SMO step."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from cs229lib.arrays import Matrix, Vector
from cs229lib.plots.style import GREEN, GREY, INK, ORANGE, PURPLE
from cs229lib.plots.svm.points import draw_rings


def draw_kinds(ax: Axes, X: Matrix, multipliers: Vector, C: float) -> None:
    """Rings where the multiplier is between its bounds, and diamonds where it is at C."""
    draw_rings(ax, X[(multipliers > 0) & (multipliers < C)], label="0 < aᵢ < C")
    at_C = draw_rings(ax, X[multipliers == C], label="aᵢ = C")
    at_C.set(marker="D", markeredgecolor=PURPLE, markeredgewidth=2)


def draw_first_step(box: Axes, gain: Axes, slope: float, curvature: float, C: float) -> None:
    """SMO's step from a₁ = a₂ = 0, for a pair from opposite classes: in the box, and on D."""
    peak = slope / curvature
    end, reach = min(peak, C), max(2 * peak, 1.1 * C)
    box.add_patch(Rectangle((0, 0), C, C, facecolor="#eeeeee", edgecolor=GREY))
    box.set(xlim=(-0.05 * reach, reach), ylim=(-0.05 * reach, reach), aspect="equal")
    box.set(xlabel="a₁", ylabel="a₂", title=f"The box for C = {C:g}")
    gain.axvspan(0, C, color="#eeeeee")
    gain.set(xlabel="step t", ylabel="gain in D", title="Along the segment", ymargin=0.12)

    def path(t: Vector) -> tuple[Vector, Vector]:
        return t, slope * t - curvature * t**2 / 2

    for ax, place in (box, lambda t: (t, t)), (gain, path):
        ax.plot(*place(np.linspace(0, reach)), ":", color=GREY, linewidth=1.5)
        ax.plot(*place(np.linspace(0, C)), color=GREEN, linewidth=2.5, label="allowed")
        ax.plot(0, 0, "o", color=INK, markerfacecolor="white", label="start")
        ax.plot(*place(np.array([peak])), "*", color=INK, markersize=10, label="peak")
        (stop,) = ax.plot(*place(np.array([end])), "s", markersize=15, label="end of the step")
        stop.set(markerfacecolor="none", markeredgecolor=ORANGE, markeredgewidth=2.5)
