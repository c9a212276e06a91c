"""Arrays and results, drawn on given axes. Nothing here fits a model or makes a widget.

Drawing for the two halves of the course is in `plots.regression` and `plots.svm`.
"""

from cs229lib.plots.page import LessonFigure, figure
from cs229lib.plots.style import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, RED, SKY
from cs229lib.plots.text import label_axes, literal

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "INK",
    "ORANGE",
    "PURPLE",
    "RED",
    "SKY",
    "LessonFigure",
    "figure",
    "label_axes",
    "literal",
]
