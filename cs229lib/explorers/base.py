"""What every explorer shares: controls above a picture, and words below it."""

import contextlib
import html
from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets as widgets
from matplotlib.artist import Artist
from threadpoolctl import ThreadpoolController

from cs229lib.arrays import Labels, Matrix
from cs229lib.explorers.screen import Screen
from cs229lib.plots import LessonFigure

MAX_POINTS = 5_000
_THREADS = ThreadpoolController()


class Explorer:
    """A subclass builds its figure and controls, calls `__init__`, and defines `update`."""

    X: Matrix
    y: Labels
    result: Any = None
    status: str = ""
    error: str | None = None

    def __init__(
        self,
        fig: LessonFigure,
        moving: Sequence[Artist],
        controls: dict[str, Any],
        rows: Sequence[Sequence[Any]] | None = None,
    ) -> None:
        """`moving` holds the artists that `update` changes, and `rows` lays out the controls."""
        self.controls = controls
        self.screen = Screen(fig, moving)
        self.image = self.screen.image
        self._held = False
        # A fixed height, so that the page does not jump when the words change.
        self._words = widgets.HTML(layout={"height": "4.6em", "overflow": "auto", "flex": "none"})
        self._words.add_class("cs229-status")
        lines = [
            widgets.HBox(list(row), layout={"flex_flow": "row wrap", "align_items": "center"})
            for row in rows or [list(controls.values())]
        ]
        spoken = widgets.HTML(fig.spoken(), layout={"height": "0", "margin": "0"})
        self.widget = widgets.VBox([*lines, spoken, widgets.Box([self.image]), self._words])
        self.widget.layout.max_width = "900px"
        self.widget.add_class("cs229-explorer")
        for control in controls.values():
            if control.has_trait("value"):
                control.observe(self.redraw, "value")
        self.redraw()

    def update(self) -> str:
        """Read the controls, set `result` and the moving artists, and say what happened."""
        raise NotImplementedError

    def redraw(self, _change: object = None) -> None:
        """Draw at once: the browser merges slider events while the kernel is busy."""
        if self._held:
            return
        try:
            # These products are too small to share out, and the browser needs a core too.
            with _THREADS.limit(limits=1):
                words, self.error = self.update(), None
                self.screen.show()
        except Exception as error:  # JupyterLab would hide it in a log
            self.error = str(error) if isinstance(error, ValueError) else repr(error)
            words, self.result = f"The picture could not be redrawn. {self.error}", None
        self.say(words)

    def say(self, words: str) -> None:
        self.status = words
        self._words.value = f'<div style="line-height:1.5">{html.escape(words)}</div>'

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Change controls without a redraw."""
        self._held = True
        try:
            yield
        finally:
            self._held = False

    @contextlib.contextmanager
    def one_redraw(self) -> Iterator[None]:
        """Change several controls, and draw only the outcome."""
        with self.held():
            yield
        self.redraw()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.screen.fig.bundle(self.screen.still())
        return self.widget._repr_mimebundle_() | data, metadata
