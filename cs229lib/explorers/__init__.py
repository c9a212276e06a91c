"""Live pictures with sliders. Make an explorer the last line of a cell to show it."""

from cs229lib.explorers.cost_surface import explore_cost_surface
from cs229lib.explorers.descent import explore_descent
from cs229lib.explorers.learning_rate import explore_learning_rate

__all__ = [
    "explore_cost_surface",
    "explore_descent",
    "explore_learning_rate",
]
