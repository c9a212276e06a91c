"""An upload button that weighs a file before it sends it.

Jupyter's server drops the connection on a message of over 10 MiB, and the kernel never hears of it.
So `ipywidgets.FileUpload` cannot say that a file was too large: only the browser can. This button
passes the file to the kernel through a hidden text box, or just its name if it would not fit.
"""

import base64
import io
import json
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

MOST_BYTES = 7_000_000  # base 64 makes it a third larger

_SEND = f"""
const file = this.files[0], box = this.closest('.cs229-upload').querySelector('[type=text]');
const send = url => {{
  box.value = JSON.stringify({{name: file.name, size: file.size, url}});
  box.dispatchEvent(new Event('change', {{bubbles: true}}));
  this.value = '';
}};
const reader = new FileReader();
reader.onloadend = () => send(reader.result);
if (file.size > {MOST_BYTES}) send(null); else reader.readAsDataURL(file);
"""


class Upload:
    """A file as the browser sent it."""

    def __init__(self, name: str, size: int, url: str | None) -> None:
        self.name, self._size, self._url = name, size, url

    def open(self) -> io.BytesIO:
        if self._url is None:
            why = "could not be read by the browser"
            if self._size > MOST_BYTES:
                why = f"is over {MOST_BYTES / 1e6:g} MB, too large to upload here"
            raise ValueError(
                f"{self.name} {why}. Type its path instead. If Jupyter runs on another computer, "
                "first drag the file into JupyterLab's file browser, and then type its name."
            )
        file = io.BytesIO(base64.b64decode(self._url.partition("base64,")[2]))
        file.name = self.name
        return file


def upload_button(label: str, receive: Callable[[Upload], None]) -> Any:
    button = widgets.HTML(
        '<button class="jupyter-button widget-upload" style="width:auto" '
        f'onclick="this.nextElementSibling.click()">{label}</button>'
        f'<input type="file" hidden onchange="{_SEND}">'
    )
    box = widgets.Text(layout={"display": "none"})

    def arrived(change: Any) -> None:
        if change.new:
            box.value = ""  # so that the same file can come again
            receive(Upload(**json.loads(change.new)))

    box.observe(arrived, "value")
    return widgets.HBox([button, box]).add_class("cs229-upload")
