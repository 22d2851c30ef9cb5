"""A weighted list of Beta curves and points, in mpmath: Bayes' rule, probabilities, quantiles and moments."""

from mpmath import beta, binomial, exp, inf, log, mpf, sqrt

import curve
from curve import expit, logit
from roots import root_of_rising

# Probabilities this close, relatively, count as tied, or as having reached a level.
TIE = 1e-9
FROM_LOG_ODDS = {"p": expit, "odds": exp, "log-odds": mpf}


class Belief:
    def __init__(self, components):
        total = sum(mpf(part["weight"]) for part in components)
        self.components = [
            {key: mpf(value) for key, value in part.items()} | {"weight": part["weight"] / total} for part in components
        ]
        self.curves = [(part["weight"], part["a"], part["b"]) for part in self.components if "a" in part]
        self.points = [(part["weight"], part["p"]) for part in self.components if "p" in part]

    @classmethod
    def beta(cls, a, b):
        return cls([{"weight": 1, "a": a, "b": b}])

    @classmethod
    def mixture(cls, beliefs, weights):
        pairs = zip(beliefs, weights, strict=True)
        return cls([part | {"weight": part["weight"] * weight} for one, weight in pairs for part in one.components])

    @classmethod
    def through(cls, first, second):
        """The curve with two quantiles, each given as (probability, value)."""
        low, high = sorted([first, second])

        def excess(shapes, probability, value):
            return curve.lower_tail(*shapes, logit(value)) - probability

        def through_low(log_size):
            def shapes(z):
                return exp(log_size) * expit(z), exp(log_size) * expit(-z)

            return shapes(root_of_rising(lambda z: -excess(shapes(z), *low), logit(low[1])))

        return cls.beta(*through_low(root_of_rising(lambda log_size: excess(through_low(log_size), *high))))

    @property
    def is_one_curve(self):
        return len(self.curves) == 1 and not self.points

    @property
    def shapes(self):
        if not self.is_one_curve:
            raise NotImplementedError("This is worked out only for a single Beta curve.")
        return self.curves[0][1:]

    def joint(self, y, n):
        """Each component after y successes in n trials, weighted by its prior times its likelihood."""
        for part in self.components:
            weight = part["weight"] * binomial(n, y)
            if "p" in part:
                yield part | {"weight": weight * part["p"] ** y * (1 - part["p"]) ** (n - y)}
            else:
                a, b = part["a"] + y, part["b"] + n - y
                yield {"weight": weight * beta(a, b) / beta(part["a"], part["b"]), "a": a, "b": b}

    def evidence(self, y, n):
        return sum(part["weight"] for part in self.joint(y, n))

    def update(self, y, n):
        return Belief(list(self.joint(y, n)))

    def predictive(self, n):
        return [self.evidence(y, n) for y in range(n + 1)]

    def density(self, p):
        return sum(w * curve.density(a, b, logit(p)) for w, a, b in self.curves) if 0 <= p <= 1 else 0

    def in_curves(self, low, high):
        """The curves' probability between two log-odds."""
        return sum(w * curve.between(a, b, low, high) for w, a, b in self.curves)

    def probability(self, above=-inf, at_least=0, below=inf, at_most=1):
        in_points = sum(w for w, p in self.points if above < p < below and at_least <= p <= at_most)
        return in_points + self.in_curves(logit(max(above, at_least)), logit(min(below, at_most)))

    def quantile(self, probability, scale="p"):
        """The smallest value whose cumulative probability reaches the given one."""
        for _, p in self.points:
            if self.probability(below=p) < probability * (1 - TIE) <= self.probability(at_most=p):
                return FROM_LOG_ODDS[scale](logit(p))
        if probability in (0, 1):
            return FROM_LOG_ODDS[scale](logit(probability))

        def excess(z):
            return self.in_curves(-inf, z) + sum(w for w, p in self.points if logit(p) <= z) - probability

        _, a, b = max(self.curves)
        return FROM_LOG_ODDS[scale](root_of_rising(excess, *curve.log_odds_moments(a, b)))

    def moments(self, scale="p"):
        """The mean and the standard deviation, or None for one that does not exist."""
        if scale == "log-odds":
            return curve.log_odds_moments(*self.shapes)
        if scale == "odds":
            a, b = self.shapes
            return a / (b - 1) if b > 1 else None, sqrt(a * (a + b - 1) / (b - 2)) / (b - 1) if b > 2 else None
        # E[p] and E[p²] are the probabilities of one success in one trial and of two in two.
        mean = self.evidence(1, 1)
        return mean, sqrt(max(0, self.evidence(2, 2) - mean**2))

    def mode(self, scale="p"):
        """The one heaviest point or the peak of a single humped curve. It is None for any other belief."""
        if self.points:
            heaviest = [p for w, p in self.points if w >= max(self.points)[0] * (1 - TIE)]
            return FROM_LOG_ODDS[scale](logit(heaviest[0])) if len(heaviest) == 1 else None
        if not self.is_one_curve or min(self.shapes) <= 1:
            return None
        a, b = self.shapes
        return {"p": (a - 1) / (a + b - 2), "odds": (a - 1) / (b + 1), "log-odds": log(a / b)}[scale]
