"""The shortcut for large files changes no result, whatever stands far down in the file."""

import pytest

from cs229lib import read_dataset
from cs229lib.datasets import formats, large

ROWS = [f"k{i % 3},{i}.5,{i % 7},{i % 2}" for i in range(400)]
PLAIN = ['"a,b",1,2,', "k,1,?,0", "k,1x,2,0", 'k,"1,234.5",2,0', "Total,1,2,3", "Köln,1,2,0"]
PLAIN += [
    "",
    "\r",
    " ",
    ",,,",
    ",,,\r",
    "k,2,0",
    "Source: us",
    "# a,1,2,0",
    "#N/A,1,2,0",
    "k,-,2,0",
]
ODD = ["k,1,2,0,9", '"a\nb",1,2,0', '"k,1,2,0', "k,1,2,0\rk,3,4,1", '"a,b",1,2', " # a,1,2,0"]
ODD += ['# 5" disk', '"a,b,c,d\n\n# e\nf,g,h,i",1,2,0', "\n" * 50]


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


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("sep", [",", "\t", " "])
def test_the_shortcut_keeps_line_numbers_among_blank_lines_and_comments(
    tmp_path, monkeypatch, sep, end
):
    rows = ["kind,a,b,y", *ROWS, "", "# one", "k,?,2,0", *ROWS, "", "", "k,3,-,1", "# two"]
    path = tmp_path / "data.csv"
    path.write_bytes(end.join(rows).replace(",", sep).encode())
    monkeypatch.setattr(large, "BLOCK", 3500)
    monkeypatch.delattr(formats, "read_delimited")
    data = read_dataset(path)
    assert (len(data.y), data.left_out.rows) == (800, (404, 807))
    assert "2 lines of comment: lines 403, 808" in str(data.left_out)


def test_a_quoted_separator_does_not_hide_a_short_row(tmp_path, monkeypatch):
    path = tmp_path / "data.csv"
    path.write_text("\n".join(["kind,a,b,y", *ROWS, '"a,b",1,2', *ROWS[:9]]))
    monkeypatch.setattr(large, "BLOCK", 3500)
    assert read_dataset(path, "b", ["a"]).left_out.rows == (402,)
