"""The difference, ratio or odds ratio of a second proportion against a first, by SciPy's quadrature.

The cumulative probability is the integral, over the first's log-odds z, of its density times the second's incomplete
Beta function. A contrast is held as t: the difference itself, or the logarithm of a ratio.
"""

from math import exp, expm1, inf, log, sqrt

from scipy.integrate import quad
from scipy.special import betainc, betaln, digamma, expit, log_expit, logit, polygamma

from roots import root_of_rising


def lower_tail(a, b, z):
    if z > 0:
        return 1 - lower_tail(b, a, -z)
    # Where p would underflow, the first term of the series is exact to a double.
    return betainc(a, b, expit(z)) if z > -600 else exp(a * z - betaln(a, b)) / a


def logit_from_log(log_p):
    return log_p - log(-expm1(log_p)) if log_p < 0 else inf


def second_at(scale, z, t):
    """The log-odds of the second proportion at which the contrast is t."""
    if scale == "odds-ratio":
        return z + t
    if scale == "ratio":
        return logit_from_log(log_expit(z) + t)
    p, q = expit(z) + t, expit(-z) - t
    return -inf if p <= 0 else inf if q <= 0 else log(p) - log(q)


def average(function, a, b, kinks):
    """The mean of a function of the log-odds under Beta(a, b). The integral is cut at the function's kinks."""
    mean, sd = digamma(a) - digamma(b), sqrt(polygamma(1, a) + polygamma(1, b))
    low, high = mean - 50 * sd, mean + 50 * sd
    cuts = [mean + sd * step for step in (-16, -4, -1, 1, 4, 16)] + [-30, -5, 0, 5, 30] + kinks
    cuts = [z for z in cuts if low < z < high]

    def integral(integrand):
        return quad(integrand, low, high, points=cuts, epsabs=1e-14, epsrel=1e-12, limit=500)[0]

    def density(z):
        return exp(a * log_expit(z) + b * log_expit(-z) - betaln(a, b))

    # Dividing by the density's own integral removes the rounding error of its constant.
    return integral(lambda z: density(z) * function(z)) / integral(density)


def of_groups(first, second):
    """The cumulative probability for independent beliefs: a curve or a point first, and a curve second."""
    a, b = map(float, second.shapes)

    def cumulative(scale, t):
        def given(z):
            return lower_tail(a, b, second_at(scale, z, t))

        if not first.curves:
            [(_, p)] = first.points
            return given(logit(float(p)))
        kinks = {"difference": [logit(-t), logit(1 - t)], "ratio": [logit_from_log(-t)], "odds-ratio": [-t]}
        return average(given, *map(float, first.shapes), kinks[scale])

    return cumulative


def of_categories(alpha, first, second):
    """The same for two of three or more shares. The second's part of what the first leaves is an independent Beta."""
    rest = sum(alpha) - alpha[first] - alpha[second]

    def cumulative(scale, t):
        def given(z):
            return lower_tail(alpha[second], rest, logit_from_log(log_expit(second_at(scale, z, t)) - log_expit(-z)))

        kinks = {"difference": [logit(-t), logit((1 - t) / 2)], "ratio": [-t], "odds-ratio": [-t / 2]}
        return average(given, alpha[first], alpha[second] + rest, kinks[scale])

    return cumulative


def compare(cumulative, level, scale="difference"):
    def quantile(probability):
        t = root_of_rising(lambda t: cumulative(scale, t) - probability, step=0.25, tolerance=1e-15)
        return t if scale == "difference" else exp(t)

    return {
        "probabilitySecondGreater": 1 - cumulative("odds-ratio", 0),
        "median": quantile(0.5),
        "lower": quantile((1 - level) / 2),
        "upper": quantile((1 + level) / 2),
    }
