"""Drawing for the SVM lessons and explorers."""

from cs229lib.plots.svm.boundary import Boundary, Slack, draw_line, draw_model
from cs229lib.plots.svm.features import draw_landmarks, draw_lift, draw_scores
from cs229lib.plots.svm.losses import draw_losses, draw_sigmoid
from cs229lib.plots.svm.multipliers import draw_first_step, draw_kinds
from cs229lib.plots.svm.points import ClassPoints, draw_classes, draw_key, draw_rings
from cs229lib.plots.svm.projections import draw_projections
from cs229lib.plots.svm.search import draw_error_map

__all__ = [
    "Boundary",
    "ClassPoints",
    "Slack",
    "draw_classes",
    "draw_error_map",
    "draw_first_step",
    "draw_key",
    "draw_kinds",
    "draw_landmarks",
    "draw_lift",
    "draw_line",
    "draw_losses",
    "draw_model",
    "draw_projections",
    "draw_rings",
    "draw_scores",
    "draw_sigmoid",
]
