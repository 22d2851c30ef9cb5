"""The density of a Dirichlet distribution, in mpmath, and each category's chance of leading, in SciPy."""

from math import exp, inf, lgamma, log, prod, sqrt

import mpmath
from scipy.integrate import quad
from scipy.special import gammainc


@mpmath.workdps(50)
def log_density(alpha, shares):
    terms = ((mpmath.mpf(a) - 1) * mpmath.log(x) - mpmath.loggamma(a) for a, x in zip(alpha, shares, strict=True))
    return mpmath.loggamma(mpmath.fsum(alpha)) + sum(terms)


def lead_probability(alpha, leader):
    """Shares are in proportion to independent Gamma variables. This integrates over the logarithm of the leader's."""
    own, others = alpha[leader], alpha[:leader] + alpha[leader + 1 :]

    def integrand(u):
        return exp(own * u - exp(u) - lgamma(own)) * prod(gammainc(a, exp(u)) for a in others)

    cuts = sorted({log(a + 1) + step / sqrt(a + 1) for a in alpha for step in (-16, -8, -4, 0, 4, 8)})
    return sum(quad(integrand, low, high, epsabs=0, epsrel=1e-12)[0] for low, high in zip([-inf, *cuts], cuts))
