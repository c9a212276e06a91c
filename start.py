#!/usr/bin/env python3
"""Start the course. The first run installs what it needs into .venv.

python3 start.py [OPTIONS]        study in JupyterLab, on your own copies in my-course/
python3 start.py present [N]      show lesson N, or just the explorers, on a projector
python3 start.py test [OPTIONS]   run the tests

Further options go to JupyterLab, or to pytest.
"""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

if sys.version_info < OLDEST_PYTHON:  # before anything that an old Python would trip over
    sys.exit(
        f"The course needs Python 3.11 to 3.13, and this is {sys.version.split()[0]}.\n"
        "Install one from https://www.python.org/downloads/ and run start.py with it."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"  # what was installed; empty while an install is under way


def wanted() -> str:
    """Changes with the requirements, and when a move or another Python would break .venv."""
    setting = f"{ROOT!a} {sys.version_info[:2]}".encode()
    return hashlib.sha256((ROOT / "requirements.txt").read_bytes() + setting).hexdigest()


def install() -> None:
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv module. On Debian or Ubuntu, add it with\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv"
        )
    print("Installing the course into .venv. This takes a few minutes, once.", flush=True)
    cut_off = STAMP.exists() and not STAMP.read_text()  # pip would trust half-written packages
    if cut_off or not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", "--without-pip", VENV], check=True)
    STAMP.write_text("")
    subprocess.run(
        [PYTHON, "-m", "ensurepip", "--default-pip"], check=True, stdout=subprocess.DEVNULL
    )
    subprocess.run([PYTHON, "-m", "pip", "install", "-r", "requirements.txt"], check=True, cwd=ROOT)
    STAMP.write_text(wanted())


def hand_over(*arguments: str) -> None:
    """Become .venv's Python, so that Ctrl+C and the exit status are its own."""
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows cannot replace a process
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return
    try:
        if not (PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted()):
            install()
    except (OSError, subprocess.CalledProcessError, KeyboardInterrupt) as error:
        sys.exit(
            f"The install did not finish. {error}\nIt needs the internet, Python 3.11 to 3.13 "
            f"and about 1 GB in {ROOT}. Run the same command to try again."
        )
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        for library in ("OMP", "OPENBLAS", "MKL"):  # two workers, so one thread each
            os.environ[f"{library}_NUM_THREADS"] = "1"
        hand_over("-m", "pytest", "--numprocesses=2", *arguments[1:])
    elif arguments[:1] == ["present"]:
        hand_over("-P", "-m", "cs229lib.cli", *arguments)
    else:
        hand_over("-P", "-m", "cs229lib.cli", "lab", str(ROOT / "my-course"), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
