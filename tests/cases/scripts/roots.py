"""Roots to the precision of a double, whatever the precision of the function."""

from scipy.optimize import brentq


def root_between(function, low, high, tolerance=1e-30):
    return brentq(lambda x: float(function(x)), float(low), float(high), xtol=tolerance, maxiter=1000)


def root_of_rising(function, start=0, step=1, tolerance=1e-30):
    """Walks from `start` in doubling steps until the function changes its sign."""
    near = float(start)
    direction = 1 if function(near) < 0 else -1
    for doublings in range(60):
        far = near + direction * float(step) * 2**doublings
        if direction * function(far) >= 0:
            return root_between(function, near, far, tolerance)
        near = far
    raise ArithmeticError("The function does not change its sign.")
