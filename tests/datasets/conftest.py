import io

import pytest

from cs229lib import read_dataset


@pytest.fixture
def read():
    """read_dataset on a file's content, given as text or bytes."""

    def read_content(content, *args, **options):
        raw = content.encode() if isinstance(content, str) else content
        return read_dataset(io.BytesIO(raw), *args, **options)

    return read_content
