"""Live pictures with sliders. Make an explorer the last line of a cell to show it."""

__all__ = []
