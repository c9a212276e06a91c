"""The nbconvert line of docs/teaching.md, run as it is printed there."""

import re
import subprocess
import sys
from pathlib import Path

from bs4 import BeautifulSoup

ROOT = Path(__file__).parents[2]


def test_a_handout_has_described_pictures_and_folded_answers_but_no_exercises(tmp_path):
    page = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    options = re.search(r"^jupyter nbconvert (.*) handouts notebooks/\*.ipynb$", page, re.M)[1]
    command = [sys.executable, "-m", "nbconvert", *options.split(), tmp_path]
    subprocess.run([*command, "notebooks/07_margins.ipynb"], cwd=ROOT, check=True)
    handout = BeautifulSoup((tmp_path / "07_margins.html").read_bytes(), "html.parser")
    descriptions = [picture["alt"] for picture in handout.select("img[src^='data:image/png']")]
    assert descriptions[0].startswith("Three different separating lines")
    assert descriptions[-1].startswith("Two classes with a linear SVM")  # the explorer's still
    assert {summary.text for summary in handout.select("details:not([open]) summary")} == {"Answer"}
    assert "my_geometric_margin" not in handout.text
