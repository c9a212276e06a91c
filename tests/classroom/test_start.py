"""start.py's decisions. .ci/run and the workflow run its real install."""

import importlib.util
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[2] / "start.py"


class Checkout:
    """A copy of start.py whose commands are recorded, not run."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch
        folder.mkdir()
        shutil.copy(START, folder)
        (folder / "requirements.txt").write_text("numpy==2.0\n")

    def start(self, *arguments, interrupt=None):
        """Gives the modules that were run, and leaves the last command in .handed_over."""
        spec = importlib.util.spec_from_file_location("start", self.folder / "start.py")
        start = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(start)
        modules = []

        def run(command, **_):
            modules.append(command[2])
            if command[2] == interrupt:
                raise KeyboardInterrupt
            start.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            start.PYTHON.touch()

        self.monkeypatch.setattr(subprocess, "run", run)
        start.hand_over = lambda *command: setattr(self, "handed_over", command)
        start.main(list(arguments))
        return modules


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path / "checkout", monkeypatch)


def test_only_the_first_start_installs(checkout):
    assert checkout.start() == ["venv", "ensurepip", "pip"]
    assert checkout.start() == []


def test_changed_requirements_are_installed_into_the_same_venv(checkout):
    checkout.start()
    (checkout.folder / "requirements.txt").write_text("numpy==2.1\n")
    assert checkout.start() == ["ensurepip", "pip"]


def test_a_moved_checkout_is_installed_again(checkout):
    checkout.start()
    checkout.folder = checkout.folder.rename(checkout.folder.with_name("moved"))
    assert "pip" in checkout.start()


def test_an_install_that_was_cut_off_starts_afresh(checkout):
    with pytest.raises(SystemExit, match="try again"):
        checkout.start(interrupt="pip")
    assert checkout.start() == ["venv", "ensurepip", "pip"]


def test_further_arguments_follow_the_learners_folder(checkout):
    checkout.start("--port", "9000")
    assert checkout.handed_over[-4:] == (
        "lab",
        str(checkout.folder / "my-course"),
        "--port",
        "9000",
    )


def test_a_python_without_venv_is_explained(checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        checkout.start()


def test_an_old_python_is_explained(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(START))
