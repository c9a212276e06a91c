"""Pictures of linear regression: lines on data, the cost surface, and the progress of a descent."""

from cs229lib.plots.regression.curves import (
    draw_costs,
    draw_gaps,
    draw_parabola_steps,
    move_curve,
)
from cs229lib.plots.regression.lines import (
    draw_data,
    draw_errors,
    draw_line,
    draw_residuals,
    move_line,
)
from cs229lib.plots.regression.projection import draw_projection
from cs229lib.plots.regression.surface import (
    draw_contours,
    draw_path,
    draw_surface,
    mark,
    visible_path,
)

__all__ = [
    "draw_contours",
    "draw_costs",
    "draw_data",
    "draw_errors",
    "draw_gaps",
    "draw_line",
    "draw_parabola_steps",
    "draw_path",
    "draw_projection",
    "draw_residuals",
    "draw_surface",
    "mark",
    "move_curve",
    "move_line",
    "visible_path",
]
