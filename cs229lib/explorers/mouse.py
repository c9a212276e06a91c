"""Presses and drags on an explorer's picture, in the data's own coordinates."""

import asyncio
from collections.abc import Callable
from typing import Any

import numpy as np
from ipyevents import Event
from matplotlib.axes import Axes

from cs229lib.arrays import Vector
from cs229lib.explorers.screen import Screen


class Mouse:
    """For a press inside `ax`: `press(point, event)`, `drag(point)` while held, and `release()`."""

    def __init__(
        self,
        screen: Screen,
        ax: Axes,
        press: Callable[[Vector, dict[str, Any]], None],
        drag: Callable[[Vector], None],
        release: Callable[[], None] = lambda: None,
    ) -> None:
        self._ax, self._press, self._drag, self._release = ax, press, drag, release
        self._held = False
        self._latest: Vector | None = None
        self.events = Event(
            source=screen.image,
            watched_events=["mousedown", "mousemove", "mouseup", "mouseleave", "contextmenu"],
            prevent_default_action=True,  # or the browser drags the picture itself
        )
        self.events.on_dom_event(self.handle)

    def handle(self, event: dict[str, Any]) -> None:
        # The picture shrinks with the window, so go by fractions of its size.
        across = event["relativeX"] / event["boundingRectWidth"]
        down = event["relativeY"] / event["boundingRectHeight"]
        pixel = self._ax.figure.transFigure.transform((across, 1 - down))
        box = self._ax.bbox
        point = self._ax.transData.inverted().transform(np.clip(pixel, box.min, box.max))
        if event["event"] == "mousedown":
            self._catch_up()
            self._held = box.contains(*pixel)
            if self._held:
                self._press(point, event)
        elif self._held and event["event"] == "mousemove":
            # Moves queue up while a frame is drawn. Let the queue empty, and draw only the last.
            waiting, self._latest = self._latest is not None, point
            if not waiting:
                asyncio.get_running_loop().call_later(0.002, self._catch_up)
        else:
            self._catch_up()
            if self._held:
                self._release()
            self._held = False

    def _catch_up(self) -> None:
        point, self._latest = self._latest, None
        if point is not None:
            self._drag(point)
