"""Drawing for the SVM lessons and explorers."""

from cs229lib.plots.svm.boundary import Boundary, Slack, draw_line, draw_model
from cs229lib.plots.svm.points import ClassPoints, draw_classes, draw_key, draw_rings

__all__ = [
    "Boundary",
    "ClassPoints",
    "Slack",
    "draw_classes",
    "draw_key",
    "draw_line",
    "draw_model",
    "draw_rings",
]
