"""From a score to a cost: the sigmoid, and the logistic loss beside the hinge."""

from matplotlib.axes import Axes

from cs229lib.arrays import Vector
from cs229lib.plots.style import GREY, INK, PURPLE


def draw_sigmoid(ax: Axes, z: Vector, probability: Vector) -> None:
    ax.plot(z, probability, color=INK)
    ax.axvline(0, color=GREY, linestyle=":", linewidth=1)
    ax.set(xlabel="score z", ylabel="probability that y = 1", yticks=[0, 0.5, 1])
    ax.grid(axis="y", linestyle=":", color=GREY)


def draw_losses(ax: Axes, label: int, z: Vector, logistic: Vector, hinge: Vector) -> None:
    """What an example with this label, 0 or 1, pays for each score."""
    ax.plot(z, logistic, color=INK, linestyle="--", linewidth=1.5, label="logistic loss")
    ax.plot(z, hinge, color=PURPLE, linewidth=3, label=f"cost{'₀₁'[label]}")
    ax.set(title=f"An example with y = {label}", xlabel="score z", ylabel="cost")
    ax.legend(loc="upper center")
