"""The notebooks that `cs229 present` shows."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cs229lib.classroom.copies import lessons

EXPLORERS_PAGE = "explorers.ipynb"

SETUP = """
from cs229lib import explorers, load_dataset

cities, houses, outlier, waves = map(
    load_dataset, ["city_profit", "house_prices", "outlier", "waves"]
)
axis_names = [*cities.feature_names, cities.target_name]
"""
EXPLORERS = {
    "Gradient descent": "explore_descent(cities.X, cities.y, names=axis_names)",
    "The cost surface": "explore_cost_surface(cities.X, cities.y, names=axis_names)",
    "The learning rate": "explore_learning_rate(houses.X, houses.y)",
    "The hinge cost": "explore_hinge(outlier.X, outlier.y, names=outlier.feature_names)",
    "The margin": "explore_margin(outlier.X, outlier.y, names=outlier.feature_names)",
    "One landmark": "explore_landmark()",
    "Kernels": "explore_kernel(waves.X, waves.y, names=waves.feature_names)",
    "SMO, step by step": "explore_smo(outlier.X, outlier.y, names=outlier.feature_names)",
}


def write_pages(folder: Path) -> None:
    for lesson in lessons():
        nbformat.write(without_exercises(nbformat.read(lesson, as_version=4)), folder / lesson.name)
    nbformat.write(explorers_page(), folder / EXPLORERS_PAGE)


def without_exercises(notebook: NotebookNode) -> NotebookNode:
    notebook.cells = [c for c in notebook.cells if "exercise" not in c.metadata.get("tags", [])]
    return notebook


def explorers_page() -> NotebookNode:
    cells = [new_code_cell(SETUP)]
    for title, call in EXPLORERS.items():
        cells += [new_markdown_cell(f"## {title}"), new_code_cell(f"explorers.{call}")]
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    page: NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": kernelspec})
    return page
