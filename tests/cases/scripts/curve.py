"""One Beta curve, in mpmath. A place is given by its log-odds z, so that neither p nor 1 - p rounds to 0."""

from itertools import count

from mpmath import beta, exp, log, mp, mpf, psi, sqrt

mp.dps = 50


def logit(p):
    return log(p) - log(1 - mpf(p))


def expit(z):
    return 1 / (1 + exp(-z))


def log_odds_moments(a, b):
    return psi(0, a) - psi(0, b), sqrt(psi(1, a) + psi(1, b))


def density(a, b, z):
    """The density of p."""
    return expit(z) ** (a - 1) * expit(-z) ** (b - 1) / beta(a, b)


def continued_fraction(a, b, x):
    """1 + d(1) / (1 + d(2) / (1 + ...)) for the incomplete Beta function, by Lentz's method."""
    value, numerators, denominators = mpf(1), mpf(1), mpf(0)
    for step in count(1):
        m = step // 2
        factor = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        d = factor * x / ((a + step - 1) * (a + step))
        numerators = 1 + d / numerators
        denominators = 1 / (1 + d * denominators)
        change = numerators * denominators
        value *= change
        if step % 2 and abs(change - 1) < 1e-35:
            return value


def lower_tail(a, b, z):
    """The upper tail is lower_tail(b, a, -z)."""
    if z > log(a + 1) - log(b + 1):
        return 1 - near_tail(b, a, -z)
    return near_tail(a, b, z)


def near_tail(a, b, z):
    """The lower tail at a place below the middle of the curve, where the fraction converges quickly."""
    return expit(z) ** a * expit(-z) ** b / (a * beta(a, b) * continued_fraction(a, b, expit(z)))


def between(a, b, low, high):
    if low > log(a / b):
        return lower_tail(b, a, -low) - lower_tail(b, a, -high)
    return lower_tail(a, b, high) - lower_tail(a, b, low)
