"""Run a copy of a notebook in JupyterLab and save what a reader sees, a page to a PNG."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from tools.browser import chromium, jupyter_lab, open_notebook, run_all

HEIGHT = 1400
OVERLAP = 100  # pixels repeated from one page on the next, so that no line is cut in two


def save_pages(page: Page, folder: Path, stem: str) -> list[Path]:
    scroller = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    last_cell = page.locator(".jp-Notebook .jp-Cell").last
    step = scroller.evaluate("s => s.clientHeight") - OVERLAP
    paths: list[Path] = []
    while True:
        scroller.evaluate("(s, top) => { s.scrollTop = top; }", len(paths) * step)
        page.wait_for_timeout(400)
        paths.append(folder / f"{stem}-{len(paths) + 1:02}.png")
        scroller.screenshot(path=paths[-1])
        if last_cell.evaluate(f"c => c.getBoundingClientRect().bottom < {HEIGHT - 30}"):
            return paths


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("outdir", type=Path)
    parser.add_argument("--dark", action="store_true", help="use JupyterLab's dark theme")
    parser.add_argument("--width", type=int, default=1150, help="of the window, in pixels")
    parser.add_argument("--stored", action="store_true", help="show it as stored, without running")
    args = parser.parse_args()
    args.outdir.mkdir(parents=True, exist_ok=True)
    theme = "JupyterLab Dark" if args.dark else "JupyterLab Light"
    settings = {"@jupyterlab/apputils-extension/themes": {"theme": theme}}
    with tempfile.TemporaryDirectory() as root:
        shutil.copy(args.notebook, root)
        with jupyter_lab(sys.executable, Path(root), settings) as url, chromium() as browser:
            page = open_notebook(browser, url(args.notebook.name), width=args.width, height=HEIGHT)
            page.evaluate("jupyterapp.shell.collapseLeft()")
            if not args.stored:
                run_all(page)
            stem = args.notebook.stem + ("-dark" if args.dark else "")
            print(*save_pages(page, args.outdir, stem), sep="\n")


if __name__ == "__main__":
    main()
