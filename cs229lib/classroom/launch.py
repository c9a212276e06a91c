"""Start Jupyter with the settings and the Voilà template in the folder jupyter/.

Jupyter takes a second to import, so each function imports its part when it is called.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cs229lib.classroom.copies import lessons


def lab(folder: Path, options: list[str]) -> None:
    os.environ.update(settings())
    from jupyterlab.labapp import LabApp

    first_page = f"--LabApp.default_url=/lab/tree/{lessons()[0].name}"
    arguments = [str(folder.absolute()), first_page, *options]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def present(lesson: Path | None, options: list[str]) -> None:
    """Serve every lesson, so that links between them work, and open `lesson` or the explorers."""
    os.environ.update(settings())
    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    from cs229lib.classroom.pages import EXPLORERS_PAGE, write_pages

    config = Config(VoilaConfiguration={"prelaunch_hook": set_xsrf_cookie})
    with TemporaryDirectory(prefix="cs229-present-") as folder:
        write_pages(Path(folder))
        page = lesson.name if lesson else EXPLORERS_PAGE
        first_page = f"--ServerApp.default_url=/voila/render/{page}"
        ServerApp.launch_instance([folder, first_page, *options], open_browser=True, config=config)


def set_xsrf_cookie(handler: Any, **_: Any) -> None:
    """Without it, a page that is closed or reloaded is not allowed to stop its kernel."""
    handler.xsrf_token  # noqa: B018 (Tornado sets the cookie when this is first read)


def settings() -> dict[str, str]:
    """Variables that rank our settings above the user's own files, and below the command line."""
    ours = str(Path(__file__).with_name("jupyter"))
    return {
        variable: os.pathsep.join(filter(None, [ours, os.environ.get(variable)]))
        for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH")
    }
