import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference_data():
    """The folder of outside data sets, which the project does not ship."""
    folder = os.environ.get("CS229_REFERENCE_DATA")
    if not folder:
        pytest.skip(
            "set CS229_REFERENCE_DATA to the folder with the course's, NIST's and LIBSVM's files"
        )
    return Path(folder)
