"""A place in the panel whose contents are built afresh whenever something above it changes."""

import contextlib
import gc
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets as widgets

from cs229lib.workbench.report import paragraphs

_collectors: list[list[Any]] = []


class Slot(widgets.VBox):  # type: ignore[misc]
    """Shows what `build` returns, or else why it failed, and never what it showed before."""

    def __init__(self, build: Callable[[], list[Any]], explain: Callable[[str], str] = str) -> None:
        self._build, self._explain = build, explain
        self._made: list[Any] = []
        self.error: str | None = None
        super().__init__()

    def refill(self, _change: object = None) -> None:
        self.add_class("cs229-working")
        old, self._made, self.error = self._made, [], None
        with _collecting(self._made), warnings.catch_warnings(record=True) as caught:
            try:
                children = self._build()
            except (Exception, KeyboardInterrupt) as error:  # JupyterLab would hide it in a log
                plain = isinstance(error, ValueError)
                self.error = str(error) if plain else f"This step was not finished: {error!r}"
                children = [problem(self._explain(self.error))]
            advice = [str(w.message) for w in caught if w.category is UserWarning]  # about fonts
            self.children = [*children, *map(problem, advice[:1])]
        self.remove_class("cs229-working")
        if old:
            _close(old)
            gc.collect()  # figures refer to themselves, and each holds megabytes

    def close(self) -> None:
        _close(self._made)
        super().close()


def html(markup: str) -> Any:
    return widgets.HTML(markup).add_class("cs229-text")


def problem(message: str) -> Any:
    return html(f'<div class="cs229-problem" role="alert">{paragraphs(message)}</div>')


def line(*children: Any) -> Any:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def look(description: str, width: str = "auto") -> dict[str, Any]:
    """Keywords for a labelled control. Labels are typeset, so they hold no name from a file."""
    style = {"description_width": "initial"}
    layout = {"width": width, "max_width": "100%", "margin": "2px 14px 2px 2px"}
    return {"description": description, "style": style, "layout": layout}


@contextlib.contextmanager
def _collecting(made: list[Any]) -> Iterator[None]:
    """Note each new widget, with its layout, style and links: all of them live until closed."""
    _collectors.append(made)
    widgets.Widget.on_widget_constructed(made.append)
    try:
        yield
    finally:
        _collectors.pop()
        widgets.Widget.on_widget_constructed(_collectors[-1].append if _collectors else None)


def _close(made: list[Any]) -> None:
    while made:
        made.pop().close()
