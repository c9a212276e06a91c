"""A sketch of least squares as a projection."""

from matplotlib.axes import Axes

from cs229lib.plots.style import BLUE, GREY, INK, RED, SKY


def draw_projection(ax: Axes) -> None:
    """y above the plane of all possible predictions, and the nearest point of that plane."""
    origin, foot, target, other = (0, 0), (4, 0.3), (4, 3), (6, 0.6)
    ax.fill([-1.8, 6.4, 8.6, 0.4], [-1.2, -1.2, 1.2, 1.2], color=SKY, alpha=0.2, linewidth=0)
    arrows = [(origin, (1.8, -0.7), GREY), (origin, (0.6, 0.95), GREY), (origin, target, INK)]
    for start, end, colour in [*arrows, (origin, foot, BLUE), (foot, target, RED)]:
        look = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
        ax.annotate("", end, start, arrowprops=look)
    ax.plot([3.7, 3.7, 4], [0.28, 0.58, 0.6], color=INK, linewidth=1)  # the right angle
    ax.plot(*zip(other, target, strict=True), ":o", color=GREY, linewidth=1.5, markevery=[0])
    for x, y, words, colour in [
        (3.9, 3.1, "y", INK),
        (3.3, -0.15, "best Xθ", BLUE),
        (2.85, 1.4, "residual", RED),
        (6.15, 0.5, "another Xθ", GREY),
        (1.9, -0.85, "column 0", GREY),
        (-0.95, 0.6, "column 1", GREY),
        (3.7, -1.05, "every possible Xθ", BLUE),
    ]:
        ax.text(x, y, words, color=colour)
    ax.set(aspect="equal", xlim=(-1.9, 8.7), ylim=(-1.3, 3.5))
    ax.set_axis_off()
