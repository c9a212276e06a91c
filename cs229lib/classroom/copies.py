"""A learner's own copies of the lessons, which are never overwritten.

A copy soon differs from its lesson because the learner works in it. So the folder keeps a receipt
for each version handed out, and a lesson is newer when its present version has none.
"""

import hashlib
import json
import os
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from cs229lib.bundled import bundled

RECEIPTS = ".cs229"


def lessons() -> list[Path]:
    return sorted(bundled("notebooks").glob("[0-9][0-9]_*.ipynb"))


def copy_lessons(folder: Path, get_newer: bool = False) -> tuple[list[str], list[str]]:
    """Copy what `folder` lacks. Gives the names copied, and those with a newer version to get."""
    receipts = folder / RECEIPTS
    receipts.mkdir(parents=True, exist_ok=True)
    copied, outdated = [], []
    with TemporaryDirectory(dir=receipts) as staging:
        for lesson in lessons():
            receipt = receipts / f"{lesson.stem}.{version_of(lesson)}"
            is_newer = not receipt.exists() and any(receipts.glob(f"{lesson.stem}.*"))
            if not os.path.lexists(folder / lesson.name) or (is_newer and get_newer):
                copied.append(deliver(lesson, Path(staging), folder).name)
            elif is_newer:
                outdated.append(lesson.name)
                continue
            receipt.touch()
    return copied, outdated


def version_of(lesson: Path) -> str:
    """Changes with the lesson's text and code, but not with its stored outputs."""
    sources = ["".join(cell["source"]) for cell in json.loads(lesson.read_bytes())["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def deliver(lesson: Path, staging: Path, folder: Path) -> Path:
    """Put the whole lesson, or nothing, under the first free name of x.ipynb, x_v2.ipynb, ..."""
    draft = staging / "draft"
    with draft.open("wb") as file:
        file.write(lesson.read_bytes())
        file.flush()
        os.fsync(file.fileno())
    names = (lesson.name if n == 1 else f"{lesson.stem}_v{n}.ipynb" for n in count(1))
    return draft.rename(next(folder / name for name in names if not os.path.lexists(folder / name)))
