"""One look for every figure. The colours are Okabe and Ito's, safe for colour-blind readers."""

import matplotlib
from cycler import cycler

BLUE, RED, GREEN, ORANGE = "#0072b2", "#d55e00", "#009e73", "#e69f00"
PURPLE, SKY, GREY, INK = "#cc79a7", "#56b4e9", "#777777", "#1a1a1a"


def use_style() -> None:
    """Make this look matplotlib's default, so that what a learner adds to a figure matches."""
    matplotlib.rcParams.update(
        {
            "font.size": 12,
            "axes.titlesize": 13,
            "axes.prop_cycle": cycler(color=[BLUE, RED, GREEN, ORANGE, PURPLE, SKY]),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "lines.linewidth": 2,
            "legend.frameon": False,
            "legend.fontsize": 11,
            "xtick.labelsize": 11,
            "ytick.labelsize": 11,
        }
    )
