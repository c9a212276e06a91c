"""Run notebooks from the top and store them with their outputs.

A notebook that raises or writes to stderr is reported and left as it was.
"""

import argparse
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from cs229lib.bundled import bundled

# The same on every machine, so that storing a lesson again changes only what the lesson changed.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"file_extension": ".py", "name": "python", "pygments_lexer": "ipython3"},
}
CELL_METADATA = {"tags", "jupyter"}

# A stored view has no kernel behind it: it would show "model not found" and hide the still picture.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class StderrOutput(Exception):
    """A cell warned."""


def store(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=600,
        force_raise_errors=True,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata = METADATA
    for cell in notebook.cells:
        tidy(cell)
    nbformat.validate(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def tidy(cell: NotebookNode) -> None:
    cell.metadata = {key: value for key, value in cell.metadata.items() if key in CELL_METADATA}
    for output in cell.get("outputs", []):
        if output.get("name") == "stderr":
            raise StderrOutput(f"This cell wrote to stderr:\n{cell.source}\n\n{output.text}")
        output.get("data", {}).pop(WIDGET_VIEW, None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.store_notebooks", description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: every lesson")
    failed = False
    for path in parser.parse_args().notebooks or sorted(bundled("notebooks").glob("*.ipynb")):
        try:
            store(path)
            print(f"stored {path}")
        except (CellExecutionError, StderrOutput, OSError) as error:
            print(f"NOT stored {path}\n{error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
