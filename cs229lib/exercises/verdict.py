"""The outcome of a check, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import Literal

# JupyterLab's theme supplies these colours; the second of each pair serves anywhere else.
MARKS = {
    "passed": ("✓", "var(--jp-success-color1, #388e3c)"),
    "not attempted yet": ("○", "var(--jp-border-color0, #9e9e9e)"),
    "not right yet": ("✗", "var(--jp-warn-color1, #f57c00)"),
}
CODE = "font-family: var(--jp-code-font-family, monospace)"


@dataclass(frozen=True, repr=False)
class Verdict:
    """What `check` found. It is true when the function passed."""

    exercise: str
    status: Literal["passed", "not attempted yet", "not right yet"]
    advice: tuple[str, ...]
    mistake: str | None = None  # a fixed name; several at once are joined by "+"
    evidence: tuple[tuple[str, str], ...] = ()  # (label, text): an input and what came of it

    @property
    def passed(self) -> bool:
        """Whether the function was right on every input."""
        return self.status == "passed"

    @property
    def message(self) -> str:
        """All that the verdict shows, as plain text."""
        width = max((len(label) for label, _ in self.evidence), default=0)
        rows = [
            f"  {label:>{width}}  " + text.replace("\n", "\n" + " " * (width + 4))
            for label, text in self.evidence
        ]
        return "\n".join([self._headline(), *self.advice, *rows])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _headline(self) -> str:
        return f"{self.exercise}: {self.status}" + (f" ({self.mistake})" if self.mistake else "")

    def _repr_html_(self) -> str:
        mark, colour = MARKS[self.status]
        advice = "".join(
            f'<div style="margin-top: 0.4em">{escape(sentence)}</div>' for sentence in self.advice
        )
        rows = "".join(
            f'<div style="text-align: right; opacity: 0.8">{escape(label)}</div>'
            f'<div style="{CODE}; white-space: pre-wrap; overflow-wrap: anywhere">'
            f"{escape(text)}</div>"
            for label, text in self.evidence
        )
        table = (
            '<div style="display: grid; grid-template-columns: max-content 1fr; '
            f'align-items: baseline; gap: 0.3em 1.2em; margin-top: 0.6em">{rows}</div>'
        )
        # The two classes keep MathJax from reading a learner's $...$ as a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width: 56em; line-height: 1.45; '
            f"padding: 0.6em 1em; border-left: 4px solid {colour}; "
            'background: rgba(128, 128, 128, 0.08)">'
            f"<strong>{mark} {escape(self._headline())}</strong>{advice}{table if rows else ''}"
            "</div>"
        )
