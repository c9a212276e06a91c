"""Other people's files, against what numpy, scipy and scikit-learn read from them."""

import numpy as np
import pytest
from scipy.io import loadmat
from sklearn.datasets import load_svmlight_file

from cs229lib import read_dataset


def holds(data, X, y):
    return np.array_equal(data.X, X) and np.array_equal(data.y, np.ravel(y))


@pytest.mark.parametrize("name", ["ex1data1", "ex1data2", "ex2data1", "ex2data2"])
def test_the_course_s_text_files_are_read_whole(reference_data, name):
    path = reference_data / "course" / f"{name}.txt"
    table = np.loadtxt(path, delimiter=",")
    assert holds(read_dataset(path), table[:, :-1], table[:, -1])


@pytest.mark.parametrize("name", ["ex6data1", "ex6data2", "ex6data3", "spamTrain", "spamTest"])
def test_the_course_s_mat_files_are_read_whole(reference_data, name):
    path, suffix = reference_data / "course" / f"{name}.mat", "test" * (name == "spamTest")
    variables = loadmat(path, spmatrix=False)
    assert holds(read_dataset(path), variables["X" + suffix], variables["y" + suffix])


@pytest.mark.parametrize("name", ["heart_scale", "svmguide1"])
def test_libsvm_s_files_are_read_whole(reference_data, name):
    X, y = load_svmlight_file(reference_data / "svm" / name)
    assert holds(read_dataset(reference_data / "svm" / name), X.toarray(), y)


@pytest.mark.parametrize(
    ("name", "target", "shape", "rows", "columns"),
    [
        ("learner-files/Advertising.csv", None, (200, 3), 0, ("column 0",)),
        ("learner-files/Auto.csv", "mpg", (392, 7), 5, ("name",)),
        ("learner-files/Data.csv", None, (8, 2), 2, ("Country",)),
        ("learner-files/ds1_a.csv", 0, (100, 2), 0, ()),
        ("learner-files/LabeledTianjinRentHouseInfo.csv", "月租", (1503, 22), 0, ()),
        ("svm/banana.dat", "Class", (5300, 2), 0, ()),
    ],
)
def test_learners_files_lose_only_what_is_reported(
    reference_data, name, target, shape, rows, columns
):
    data = read_dataset(reference_data / name, target)
    assert (data.X.shape, len(data.left_out.rows), data.left_out.columns) == (shape, rows, columns)


def test_the_houses_in_two_files_are_the_houses_in_one(reference_data):
    folder = reference_data / "learner-files"
    two = read_dataset(folder / "ex3x.dat", target_file=folder / "ex3y.dat")
    one = read_dataset(reference_data / "course" / "ex1data2.txt")
    assert holds(two, one.X, one.y)


def test_octave_s_text_format_is_refused_with_the_way_to_save_it(reference_data):
    with pytest.raises(ValueError, match="save -v7"):
        read_dataset(reference_data / "learner-files" / "octave-text-save.mat")
