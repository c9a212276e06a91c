"""Jupyter servers on loopback that leave nothing behind, for tests and benchmarks."""

import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

Settings = Mapping[str, Mapping[str, object]]

SETTINGS: Settings = {
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
    # Keep off-screen cells in the page, so that sliders can be counted.
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
STATE_VARIABLES = [
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def private_environment(home: Path) -> dict[str, str]:
    """This environment, with all of Jupyter's settings and state kept under `home`."""
    return os.environ | {name: str(home / name) for name in STATE_VARIABLES}


@contextmanager
def serving(
    command: Sequence[str | Path], port: int, env: Mapping[str, str], log: Path
) -> Iterator[None]:
    """Run `command` in the log's folder for the block, which starts once `port` answers."""
    with log.open("w") as output:
        server = subprocess.Popen(command, env=env, cwd=log.parent, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 120
        while not answers(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.1)
        yield
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()


def answers(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def jupyter_lab(
    python: str | Path, root: Path, settings: Settings | None = None
) -> Iterator[Callable[[str], str]]:
    """Run JupyterLab on the folder `root`; yield a function from a notebook's name to its URL."""
    port, token = free_port(), secrets.token_hex(16)
    with tempfile.TemporaryDirectory(prefix="cs229-lab-") as home:
        env = private_environment(Path(home)) | {"JUPYTER_TOKEN": token}
        for plugin, values in {**SETTINGS, **(settings or {})}.items():
            path = Path(env["JUPYTERLAB_SETTINGS_DIR"], f"{plugin}.jupyterlab-settings")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        command = [
            str(Path(python).absolute()),  # resolve() would leave the virtual environment
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.root_dir={Path(root).absolute()}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.expose_app_in_browser=True",
        ]

        def url(name: str) -> str:
            workspace = f"w{secrets.token_hex(4)}"  # a new one, so no earlier tab is reopened
            address = f"http://127.0.0.1:{port}/lab/workspaces/{workspace}"
            return f"{address}/tree/{quote(name)}?token={token}"

        with serving(command, port, env, Path(home, "server.log")):
            yield url
