"""Credible intervals, highest-density regions and sets of the likeliest values."""

from itertools import pairwise

from mpmath import inf, log, mpf

import curve
from belief import TIE
from roots import root_between, root_of_rising

# Beyond these log-odds, a region is taken to reach 0 or 1.
EDGE = 700


def likeliest(weighted_values, level):
    """The values that enter, heaviest first and ties together, until they hold the level, and what they hold."""
    values, total, last = [], 0, inf
    for weight, value in sorted(weighted_values, reverse=True):
        if total >= level * (1 - TIE) and weight < last * (1 - TIE):
            break
        values.append(value)
        total, last = total + weight, weight
    return sorted(values), total


def prediction_set(belief, trials, level):
    return likeliest(zip(belief.predictive(trials), range(trials + 1)), level)


def turning_points(belief):
    """The log-odds of the density's peaks and troughs, sought within ten standard deviations of each curve."""

    def slope(z):
        p, q = curve.expit(z), curve.expit(-z)
        return sum(w * curve.density(a, b, z) * ((a - 1) * q - (b - 1) * p) for w, a, b in belief.curves)

    moments = [curve.log_odds_moments(a, b) for _, a, b in belief.curves]
    grid = sorted(float(mean + sd * step / 4) for mean, sd in moments for step in range(-40, 41))
    return [root_between(slope, low, high) for low, high in pairwise(grid) if (slope(low) > 0) != (slope(high) > 0)]


def highest_density(belief, level):
    """Lowers a horizontal line until the pieces in which the density is above it hold the level."""
    stretches = list(pairwise([-EDGE, *turning_points(belief), EDGE]))

    def pieces_above(log_height):
        def excess(z):
            return log(sum(w * curve.density(a, b, z) for w, a, b in belief.curves)) - log_height

        ends = [-inf] if excess(-EDGE) > 0 else []
        ends += [root_between(excess, low, high) for low, high in stretches if (excess(low) > 0) != (excess(high) > 0)]
        ends += [inf] if excess(EDGE) > 0 else []
        return list(zip(ends[::2], ends[1::2]))

    def content(log_height):
        return sum(belief.in_curves(low, high) for low, high in pieces_above(log_height))

    log_height = root_of_rising(lambda log_height: level - content(log_height))
    return [[curve.expit(z) for z in piece] for piece in pieces_above(log_height)], content(log_height)


def interval(belief, level, kind="equal-tailed", scale="p"):
    """The pieces of an interval, and the probability that they hold."""
    if kind == "highest":
        if scale != "p" or (belief.points and belief.curves):
            raise NotImplementedError("A highest region is worked out only for p, and for curves or points alone.")
        if belief.curves:
            return highest_density(belief, level)
        values, total = likeliest(belief.points, level)
        return [[p, p] for p in values], total
    rest = 1 - mpf(level)
    below = {"equal-tailed": rest / 2, "lower-tail": 0, "upper-tail": rest}[kind]
    low, high = belief.quantile(below), belief.quantile(below + level)
    ends = [low, high] if scale == "p" else [belief.quantile(below, scale), belief.quantile(below + level, scale)]
    # An end may lie on a point, which the interval then takes in whole.
    return [ends], belief.probability(at_least=float(low), at_most=float(high)) if belief.points else level
