"""A new row in the file's own units, and its prediction."""

import ipywidgets as widgets
import numpy as np

from cs229lib.workbench import report
from cs229lib.workbench.slot import html, line
from cs229lib.workbench.study import Study


class Form:
    """Starts on the training rows' medians, and on the first of each list of categories."""

    def __init__(self, study: Study) -> None:
        self._study, data = study, study.data
        medians = np.quantile(data.X[study.train[:10_000]], 0.5, axis=0, method="lower")
        typical = dict(zip(data.feature_names, medians, strict=True))
        self._start = {
            name: categories[0] if categories else f"{typical[name]:.10g}"
            for name, categories in data.inputs.items()
        }
        self.fields, boxes = {}, []
        for name, categories in list(data.inputs.items())[: report.SHOWN]:
            field = widgets.Dropdown(options=categories) if categories else widgets.Text()
            field.value, field.tooltip, field.layout.width = self._start[name], name, "12em"
            field.observe(self._predict, "value")
            self.fields[name] = field
            boxes.append(widgets.VBox([html(report.text(name)), field]).add_class("cs229-field"))
        hidden = len(data.inputs) - len(boxes)
        rest = report.paragraphs(f"The other {hidden:,} features keep their starting values.")
        self.answer = html("").add_class("cs229-answer")
        self.widget = widgets.VBox([line(*boxes), html(rest if hidden else ""), self.answer])
        self._predict()

    def _predict(self, _change: object = None) -> None:
        values = self._start | {name: field.value for name, field in self.fields.items()}
        try:
            with np.errstate(over="raise", invalid="raise"):
                self.answer.value = report.prediction(self._study, self._study.data.row(values))
        except FloatingPointError:
            self.answer.value = report.paragraphs("A number is too large to compute with.")
        except ValueError as error:
            self.answer.value = report.paragraphs(str(error))
