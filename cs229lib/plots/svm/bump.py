"""The Gaussian similarity to one landmark, from above and from the side."""

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import BoundaryNorm, ListedColormap
from matplotlib.patches import Circle

from cs229lib.arrays import Vector
from cs229lib.plots.style import GREY, INK, RED
from cs229lib.svm import GaussianKernel

LEVELS = np.array([0.1, 0.3, 0.5, 0.7, 0.9])
SHADES = colormaps["Oranges"](LEVELS * 0.7 + 0.08)


class Bump:
    def __init__(self, above: Axes, side: Axes, landmark: Vector, reach: float) -> None:
        x1, x2 = landmark
        self._landmark = landmark
        self._cut = landmark + np.outer(np.linspace(-reach, reach, 401), [1, 0])
        above.set(xlim=(x1 - reach, x1 + reach), ylim=(x2 - reach, x2 + reach), aspect="equal")
        above.set(xlabel="x₁", ylabel="x₂", title="From above")
        side.set(xlim=above.get_xlim(), ylim=(0, 1.05), xlabel="x₁", ylabel="similarity")
        side.set_title("From the side, along the dotted line")
        scale = ScalarMappable(BoundaryNorm([*LEVELS, 1], len(LEVELS)), ListedColormap(SHADES))
        above.figure.colorbar(scale, ax=above, shrink=0.8)
        self._discs = [above.add_artist(Circle((x1, x2), 0, color=shade)) for shade in SHADES]
        marks = [above.axhline(x2, color=GREY, linestyle=":", linewidth=1)]
        marks += above.plot(x1, x2, "*", color=INK, markersize=10, label="landmark ℓ")
        (self._profile,) = side.plot([], [], color=RED)
        (self._width,) = side.plot([], [], "|-", color=INK, linewidth=1, label="ℓ ± σ")
        above.figure.legend(loc="outside lower center", ncols=2)
        self.artists = [*self._discs, *marks, self._profile, self._width]

    def show(self, kernel: GaussianKernel) -> None:
        # exp(−r² / 2σ²) = level on the circle r = σ √(−2 ln level)
        for disc, level in zip(self._discs, LEVELS, strict=True):
            disc.set(radius=kernel.sigma * np.sqrt(-2 * np.log(level)))
        self._profile.set_data(self._cut[:, 0], kernel(self._cut, self._landmark)[:, 0])
        self._width.set_data(
            self._landmark[0] + kernel.sigma * np.array([-1, 1]), [np.exp(-0.5)] * 2
        )
