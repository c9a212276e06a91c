"""Least squares against the certified values of NIST's Statistical Reference Datasets."""

import re

import numpy as np
import pytest

from cs229lib import add_intercept, normal_equation

DIGITS = {"Filip": 7, "Wampler4": 7, "Longley": 9, "Norris": 9, "Pontius": 9, "Wampler1": 9}


@pytest.mark.filterwarnings("error")  # all have full rank, though Filip barely
@pytest.mark.parametrize(("name", "digits"), DIGITS.items())
def test_normal_equation_has_nists_digits(reference_data, name, digits):
    path = reference_data / "nist" / f"{name}.dat"
    certified = [float(b) for b in re.findall(r"^\s+B\d+\s+(\S+)\s+\S+", path.read_text(), re.M)]
    table = np.loadtxt(path, skiprows=60)
    y, x = table[:, 0], table[:, 1:]
    X = add_intercept(x) if x.shape[1] > 1 else x ** np.arange(len(certified))
    np.testing.assert_allclose(normal_equation(X, y), certified, rtol=10.0**-digits)
