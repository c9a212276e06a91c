"""The whole panel. A change in one step rebuilds the steps below it."""

from typing import Any

import ipywidgets as widgets

from cs229lib.workbench import report
from cs229lib.workbench.choices import Choices
from cs229lib.workbench.files import Files
from cs229lib.workbench.form import Form
from cs229lib.workbench.pictures import Pictures
from cs229lib.workbench.slot import Slot, html
from cs229lib.workbench.study import Classification, Regression

STYLE = """<style>
.cs229-workbench { font-size: var(--jp-widgets-font-size); }
.cs229-workbench .widget-vbox > * { flex-shrink: 0; }
.cs229-text .widget-html-content { line-height: 1.5; overflow-x: auto; overflow-wrap: anywhere; }
.cs229-text h4 { font-size: 1.2em; margin: 1em 0 0.3em; }
.cs229-text p { margin: 0.3em 0; }
.cs229-text table { border-collapse: collapse; margin: 0.3em 0; white-space: pre; }
.cs229-text :is(th, td) {
  padding: 0.15em 0.7em; text-align: left; border-bottom: 1px solid var(--jp-border-color2);
}
.cs229-text summary { cursor: pointer; }
.cs229-answer { font-size: 1.15em; min-height: 3.6em; }
.cs229-problem { border-left: 4px solid var(--jp-warn-color1); padding: 0.1em 0.8em; }
.cs229-working > * { opacity: 0.25; }
.cs229-working::before { content: "Working…"; position: absolute; top: 0; right: 1em; }
</style>"""


class Workbench:
    """A file's way to a prediction, with no code. Make it the last line of a cell to show it.

    `start` names the bundled data set that it shows until a file is given. `.study` is the
    current model with its data, or None while `.error` says why there is none.
    """

    def __init__(self, start: str = "penguins") -> None:
        self.choices: Choices | None = None
        self._forget()
        self.files = Files(start, lambda: self._reading.refill())
        self._reading = Slot(self._read, self.files.explain)
        top = html(f"{STYLE}<h4>1. Read a file</h4>")
        self.widget = widgets.VBox([top, self.files.widget, self._reading])
        self.widget.add_class("cs229-workbench")
        self._reading.refill()

    @property
    def error(self) -> str | None:
        return self._reading.error or self._fitting.error

    def _forget(self) -> None:
        self.study: Regression | Classification | None = None
        self.form: Form | None = None
        self.pictures: Pictures | None = None
        self._results = ""

    def _read(self) -> list[Any]:
        self._forget()
        self._preview = ""
        name, table = self.files.read()
        self._preview = report.preview(name, table)
        self._fitting = Slot(self._fit, self.files.explain)
        self.choices = Choices(table, self._fitting.refill, self.choices)
        self._fitting.refill()
        heading = "<h4>2. Choose what to predict, and from what</h4>"
        return [html(self._preview + heading), self.choices.widget, self._fitting]

    def _fit(self) -> list[Any]:
        assert self.choices
        self._forget()
        data = self.choices.data()
        study = self.choices.study(data)
        self._results = report.paragraphs(*str(data.left_out).splitlines())
        self._results += f"<h4>3. Judge the model</h4>{report.score(study)}"
        weights = report.weights(study) if isinstance(study, Regression) else ""
        self.study, self.form, self.pictures = study, Form(study), Pictures(study)
        return [
            html(f"{self._results}{weights}<h4>4. Predict a new row</h4>"),
            self.form.widget,
            html("<h4>5. Explore</h4>"),
            self.pictures.widget,
        ]

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """The live panel, and a summary for wherever widgets cannot run."""
        still = (
            "<p><em>Run the cells for the live panel, with its upload button, its form for a new "
            "row and its explorers. This is a summary of how it starts.</em></p>"
            f"<h4>1. Read a file</h4>{self._preview}"
            "<h4>2. Choose what to predict, and from what</h4>"
        )
        if self.study:
            data = self.study.data
            still += report.paragraphs(f"{data.target_name} from {', '.join(data.inputs)}.")
        still += self._results or report.paragraphs(self.error or "")
        plain = "A panel that takes your own file to a prediction."
        return self.widget._repr_mimebundle_() | {"text/html": still, "text/plain": plain}
