"""Sliders whose range stretches to hold the starting value, which is used exactly."""

import math
from typing import Any

import ipywidgets as widgets

from cs229lib.inputs import as_vector, positive


def log_slider(
    name: str, label: str, value: float, low: float, high: float, step: float = 0.05
) -> Any:
    """A slider that multiplies by 10^step at each notch. `name` is the keyword, for errors."""
    value = positive(value, name)
    first = math.floor(math.log10(min(low, value)) / step) * step
    last = math.ceil(math.log10(max(high, value)) / step) * step
    # Rounding must not leave the starting value a hair outside.
    first, last = first - step * (10**first > value), last + step * (10**last < value)
    return widgets.FloatLogSlider(
        value, min=first, max=last, step=step, readout_format=".3g", **_look(label)
    )


def slider(name: str, label: str, value: float, low: float, high: float, step: float) -> Any:
    """A slider that adds `step` at each notch."""
    value = as_vector(value, name).item()
    first = min(math.floor(min(low, value) / step) * step, value)
    last = max(math.ceil(max(high, value) / step) * step, value)
    return widgets.FloatSlider(
        value, min=first, max=last, step=step, readout_format=".4g", **_look(label)
    )


def player(value: int, last: int, stride: int = 1, interval: int = 100) -> tuple[Any, Any]:
    """A step slider, and play buttons that move it by `stride` every `interval` milliseconds."""
    step = widgets.IntSlider(value, min=0, max=last, **_look("step"))
    play = widgets.Play(value=value, min=0, max=last, step=stride, interval=interval)
    widgets.jslink((play, "value"), (step, "value"))
    widgets.dlink((step, "max"), (play, "max"))
    return step, play


def _look(label: str) -> dict[str, Any]:
    return {
        "description": label,
        "style": {"description_width": "initial"},
        "layout": {"width": "auto", "flex": "1 1 17em"},
    }
