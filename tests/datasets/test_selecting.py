"""Choosing a target and features from a table that was parsed once."""

import io

import pytest

from cs229lib.datasets import read_table

FLATS = "Area,Town,Floor,Rent\n50,Ulm,1,700\n80,Bonn,,950\n65,Jena,3,600\n40,Ulm,2,560\n"


@pytest.fixture
def table():
    return read_table(io.StringIO(FLATS))


def test_a_table_shows_its_columns_before_a_target_is_chosen(table):
    assert table.names == ["Area", "Town", "Floor", "Rent"]
    assert [column.numeric for column in table.columns] == [True, False, True, True]
    assert table.head(2) == [["50", "Ulm", "1", "700"], ["80", "Bonn", "", "950"]]


def test_the_report_gives_counts_lines_and_names(table):
    assert str(table.select().left_out) == (
        "Left out 1 row with a gap in 'Floor': line 3.\nLeft out 1 column of text: 'Town'."
    )


def test_a_gap_in_an_unused_column_costs_no_row(table):
    data = table.select("RENT", ["area"])
    assert len(data.y) == 4 and not data.left_out


def test_changing_a_data_set_leaves_the_table(table):
    data = table.select(-1, 0)
    data.X[:], data.y[:] = 0, 0
    assert table.head(1) == [["50", "Ulm", "1", "700"]]


def test_a_text_feature_becomes_indicators_and_a_new_row_is_encoded_alike(table):
    data = table.select("Rent", ["Town", "Area"])
    assert data.feature_names == ["Town = Jena", "Town = Ulm", "Area"]
    assert data.X.tolist() == [[0, 1, 50], [0, 0, 80], [1, 0, 65], [0, 1, 40]]
    assert data.inputs == {"Town": ["Bonn", "Jena", "Ulm"], "Area": None}
    assert data.row({"Area": "72.5", "Town": "Jena"}).tolist() == [1, 0, 72.5]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"Area": 1}, "lacks 'Town'"),
        ({"Area": "big", "Town": "Ulm"}, "'Area' is 'big'"),
        ({"Area": 1, "Town": "Rom"}, "one of 'Bonn', 'Jena', 'Ulm'"),
    ],
)
def test_a_bad_new_row_is_refused(table, values, message):
    with pytest.raises(ValueError, match=message):
        table.select("Rent", ["Town", "Area"]).row(values)


@pytest.mark.parametrize(
    ("target", "features", "message"),
    [
        ("price", None, "'price' names no column. Use one of 'Area', 'Town', 'Floor', 'Rent'"),
        (None, [4], "from 0 to 3"),
        (None, ["Area", "Rent"], "both the target and a feature"),
    ],
)
def test_a_bad_choice_of_columns_is_refused(table, target, features, message):
    with pytest.raises(ValueError, match=message):
        table.select(target, features)


def test_two_columns_of_one_name_are_both_kept_and_never_confused(read):
    content = "x,x,y\n1,2,3\n7,5,4\n"
    assert read(content).feature_names == ["x (column 0)", "x (column 1)"]
    with pytest.raises(ValueError, match="several columns"):
        read(content, features=["x"])


def test_names_and_labels_stay_as_typed(read):
    data = read("<b>,$x$,_a\n1,2,None\n7,5,True\n")
    assert (data.feature_names, data.target_name) == (["<b>", "$x$"], "_a")
    assert data.y.tolist() == ["None", "True"]


@pytest.mark.parametrize("options", [{"header": 0}, {"sep": "::"}, {"decimal": ";"}, {"skip": 1}])
def test_a_bad_keyword_is_named(read, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        read(FLATS, **options)
