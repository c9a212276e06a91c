"""The shortcut for large files changes no result, whatever stands far down in the file."""

import pytest

from cs229lib import read_dataset
from cs229lib.datasets import formats, large

ROWS = [f"k{i % 3},{i}.5,{i % 7},{i % 2}" for i in range(400)]
PLAIN = ['"a,b",1,2,', "k,1,?,0", "k,1x,2,0", 'k,"1,234.5",2,0', "Total,1,2,3", "Köln,1,2,0"]
ODD = ["", "k,2,0", "k,1,2,0,9", "# a,1,2,0", '"a\nb",1,2,0', '"k,1,2,0', "k,1,2,0\rk,3,4,1"]


def outcome(path):
    try:
        data = read_dataset(path)
    except ValueError as error:
        return str(error)
    return data.X.tolist(), data.y.tolist(), data.feature_names, str(data.left_out)


@pytest.mark.parametrize("top", ["", "\ufeffTitle\r\n\r\n# note\r\nkind,a,b,y\r\n"])
@pytest.mark.parametrize("row", PLAIN + ODD)
def test_the_shortcut_agrees_with_reading_line_by_line(tmp_path, monkeypatch, top, row):
    path = tmp_path / "data.csv"
    path.write_bytes((top + "\n".join([*ROWS, row, *ROWS[:9], "", ""])).encode())
    line_by_line = outcome(path)
    monkeypatch.setattr(large, "BLOCK", 3500)
    if row in PLAIN:
        monkeypatch.delattr(formats, "read_delimited")  # the shortcut must do it alone
    assert outcome(path) == line_by_line
