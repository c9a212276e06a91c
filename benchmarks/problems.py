"""Seeded classification problems."""

from sklearn.datasets import make_classification, make_moons

from cs229lib import feature_normalize


def moons(m, seed=7):
    """Two interlocking, slightly overlapping arcs in the unit square."""
    X, y = make_moons(m, noise=0.2, random_state=seed)
    return (X - X.min(axis=0)) / (X.max(axis=0) - X.min(axis=0)), y


def clusters(m, n, seed=7):
    """Scaled features, a third of which tell the classes apart."""
    if n == 2:
        X, y = moons(m, seed)
    else:
        X, y = make_classification(m, n, n_informative=max(3, n // 3), random_state=seed)
    return feature_normalize(X).X, y
