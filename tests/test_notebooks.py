"""What nbval cannot see in a stored lesson. tests/test_docs.py follows the lessons' links."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from cs229lib.classroom.copies import lessons
from tools.store_notebooks import METADATA, WIDGET_VIEW, StderrOutput, store

ROOT = Path(__file__).parents[1]
MACHINE_PATH = re.compile(r"/(home|Users|root|tmp|work|var)/|site-packages|\b[A-Z]:\\\w| at 0x")


@pytest.fixture(scope="module", params=lessons(), ids=lambda path: path.stem)
def lesson(request):
    return nbformat.read(request.param, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def outputs(notebook):
    return [output for cell in code_cells(notebook) for output in cell.outputs]


def test_the_lessons_are_all_the_notebooks_and_are_numbered_from_00():
    names = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
    assert names[0] == "00_start_here.ipynb"
    assert [name[:3] for name in names] == [f"{n:02}_" for n in range(len(lessons()))]


def test_every_cell_was_run_once_from_the_top(lesson):
    counts = [cell.execution_count for cell in code_cells(lesson)]
    assert counts == list(range(1, len(counts) + 1)), "run python -m tools.store_notebooks"


def test_no_cell_is_excused_from_comparison(lesson):
    for cell in code_cells(lesson):
        assert not re.search("nbval|raises.exception", f"{cell.metadata} {cell.source}", re.I)


def test_no_widget_state_is_stored(lesson):
    assert lesson.metadata == METADATA
    assert not any(WIDGET_VIEW in output.get("data", {}) for output in outputs(lesson))


def test_no_warning_or_error_is_stored(lesson):
    for output in outputs(lesson):
        assert output.output_type != "error" and output.get("name") != "stderr", output


def test_no_output_shows_a_path_or_address_of_its_machine(lesson):
    for output in outputs(lesson):
        texts = [text for kind, text in output.get("data", {}).items() if kind.startswith("text/")]
        assert not MACHINE_PATH.search("".join([output.get("text", ""), *texts]))


def test_every_picture_has_alt_text(lesson):
    for cell in code_cells(lesson):
        for output in cell.outputs:
            for kind in {"image/png", "image/jpeg"} & set(output.get("data", {})):
                assert output.metadata.get(kind, {}).get("alt", "").strip(), cell.source


def test_a_wrong_stored_figure_fails_under_our_pytest_settings(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("print(f'{2 / 3:.6f}')") for _ in "ab"]), path)
    store(path)
    path.write_text(path.read_text().replace("0.666667", "0.666668", 1))
    pytest_command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml"]
    run = subprocess.run(
        [*pytest_command, "--rootdir", tmp_path, path], capture_output=True, text=True
    )
    assert "1 failed, 1 passed" in run.stdout, run.stdout + run.stderr


def test_a_notebook_that_warns_is_not_stored(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("import warnings; warnings.warn('!')")]), path)
    before = path.read_bytes()
    with pytest.raises(StderrOutput):
        store(path)
    assert path.read_bytes() == before
