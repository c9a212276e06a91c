import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest


def pytest_sessionstart():
    # On a new machine this builds a cache, with a warning that would fail the first notebook.
    import matplotlib.font_manager  # noqa: F401


@pytest.fixture(scope="session")
def reference_data():
    """The folder of outside data sets, which the project does not ship."""
    folder = os.environ.get("CS229_REFERENCE_DATA")
    if not folder:
        pytest.skip(
            "set CS229_REFERENCE_DATA to the folder with the course's, NIST's and LIBSVM's files"
        )
    return Path(folder)


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. Import tools.browser inside the test, or behind an importorskip."""
    pytest.importorskip("playwright", reason="browser tests need requirements-dev.txt")
    from tools.browser import chromium, find_chromium

    if not find_chromium():
        pytest.skip("browser tests need Chromium on PATH")
    # Not for the whole session: Playwright keeps an event loop running in this thread.
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def open_in_lab(browser, tmp_path_factory):
    """Opens a copy of a notebook file in real JupyterLab, runs all cells and gives the page.

    Keywords (scale, width, height) go to tools.browser.open_notebook.
    """
    from tools.browser import jupyter_lab, open_notebook, run_all

    root = tmp_path_factory.mktemp("lab")

    def open_and_run(notebook, **window):
        copy = Path(shutil.copy(notebook, tempfile.mkdtemp(dir=root)))
        page = open_notebook(browser, url(copy.relative_to(root).as_posix()), **window)
        run_all(page)
        return page

    with jupyter_lab(sys.executable, root) as url:
        yield open_and_run
