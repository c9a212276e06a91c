"""The exercises as the lessons set them: a task, a stub, then a folded hint and solution."""

import re
from pathlib import Path

import nbformat
import numpy as np
import pytest

from cs229lib import check
from cs229lib.exercises.catalog import EXERCISES

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def tagged_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if "exercise" in cell.metadata.get("tags", [])]


LESSONS = {path.stem: tagged_cells(path) for path in sorted(NOTEBOOKS.glob("*.ipynb"))}


def set_in_lessons(name):
    """The stub cell and the answer cell of each place where the exercise is set."""
    found = [
        (stub.source, answer.source)
        for cells in LESSONS.values()
        for stub, answer in zip(cells[1::3], cells[2::3], strict=False)
        if stub.source.rstrip().endswith(f'check("{name}", my_{name})')
    ]
    assert found, f"no lesson sets the exercise {name}"
    return found


def test_every_exercise_is_a_task_a_stub_and_an_answer():
    for lesson, cells in LESSONS.items():
        kinds = [cell.cell_type for cell in cells]
        assert kinds == ["markdown", "code", "markdown"] * (len(cells) // 3), lesson
    stubs = sum(len(set_in_lessons(name)) for name in EXERCISES)
    assert sum(map(len, LESSONS.values())) == 3 * stubs


@pytest.mark.parametrize("name", EXERCISES)
def test_the_lessons_stub_reads_not_attempted_yet(name):
    for stub, _ in set_in_lessons(name):
        namespace = {"np": np, "check": check}
        exec(stub, namespace)
        assert check(name, namespace[f"my_{name}"]).status == "not attempted yet"
        assert f"def my_{name}({', '.join(EXERCISES[name].parameters)})" in stub


@pytest.mark.parametrize("name", EXERCISES)
def test_the_lessons_folded_solution_passes(name):
    for _, answer in set_in_lessons(name):
        hint, solution = re.split(r"<details>\s*<summary>Solution</summary>", answer)
        assert re.search(r"<details>\s*<summary>Hint</summary>", hint)
        (code,) = re.findall(r"```python\n(.*?)```", solution, re.DOTALL)
        namespace = {"np": np}
        exec(code, namespace)
        verdict = check(name, namespace[f"my_{name}"])
        assert verdict.passed, verdict.message
