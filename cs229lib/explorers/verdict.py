"""A run of descent, in words. It is judged against the true minimum, never by how flat J looks."""

import numpy as np

from cs229lib.arrays import Vector
from cs229lib.explorers.bowl import CLOSE, MOST_STEPS, Bowl
from cs229lib.regression import Descent


def verdict(bowl: Bowl, run: Descent) -> str:
    """Converged, slow, overshooting or diverging, and by how much."""
    gaps = bowl.gap(run.thetas)
    close = gaps <= bowl.tolerance
    overshoots = run.alpha > bowl.limit / 2
    limit = f"the stable limit, {bowl.limit:.4g}"
    if close.all() and not run.diverged:
        return "Converged at once: the start is already a minimum."
    if run.alpha >= bowl.limit:
        return (
            f"Diverging: α = {run.alpha:.4g} is not below {limit}. "
            "Each step jumps across the valley and lands higher up the other side."
        )
    if close[-1]:
        where = f"within {CLOSE:.2%} of its minimum" if bowl.lowest else "practically 0"
        how = ", overshooting on the way" if overshoots else ""
        return f"Converged in {steps(int(close.argmax()))}{how}: J is {where}. α is below {limit}."
    if gaps[-1] < bowl.lowest:
        percent = float(f"{100 * gaps[-1] / bowl.lowest:.2g}")
        above = f"J is still {percent:g}% above its minimum"
    else:
        above = f"J is still {run.costs[-1]:.4g}, and its minimum is {bowl.lowest:.4g}"
    needed = bowl.steps_needed(run.thetas[0], np.array([run.alpha]))[0]
    needed = max(float(f"{needed:.3g}"), len(gaps))
    forecast = f"{'about' if needed < MOST_STEPS else 'over'} {steps(needed)}"
    start = (
        "Overshooting: each step jumps across the valley. After" if overshoots else "Slow: after"
    )
    return (
        f"{start} {steps(len(gaps) - 1)} {above}. It needs {forecast} in all. α is below {limit}."
    )


def state(theta: Vector, J: float) -> str:
    return f"θ = ({theta[0]:.4g}, {theta[1]:.4g}) and J = {J:.5g}"


def steps(count: float) -> str:
    if count == 1:
        return "1 step"
    return f"{count:,.0f} steps" if count < 1e9 else f"{count:.1e} steps"
