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
    first, last = _ends(math.log10(value), math.log10(low), math.log10(high), step)
    # Rounding must not leave the starting value a hair outside.
    first, last = first - step * (10**first > value), last + step * (10**last < value)
    digits = ".3r" if first > -4 and last < 6 else ".3g"  # 1000 rather than 1.00e+3, if it fits
    return widgets.FloatLogSlider(
        value, min=first, max=last, step=step, readout_format=digits, **_look(label)
    )


def slider(name: str, label: str, value: float, low: float, high: float, step: float) -> Any:
    """A slider that adds `step` at each notch."""
    value = as_vector(value, name).item()
    first, last = _ends(value, low, high, step)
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


def move(control: Any, value: float) -> None:
    """Set a slider from code, without the browser answering with its nearest notch."""
    place = math.log10(value) if isinstance(control, widgets.FloatLogSlider) else value
    if not control.min <= place <= control.max:
        control.min, control.max = min(control.min, place), max(control.max, place)
    control.continuous_update = False
    control.value = value
    control.continuous_update = True


def _ends(value: float, low: float, high: float, step: float) -> tuple[float, float]:
    """Ends a whole number of notches from `value`, since the browser moves it onto a notch."""
    below, above = (max(0, math.ceil(gap / step - 1e-9)) for gap in (value - low, high - value))
    return value - below * step, value + above * step


def _look(label: str) -> dict[str, Any]:
    return {
        "description": label,
        "style": {"description_width": "initial"},
        "layout": {"width": "auto", "flex": "1 1 17em"},
    }
