#pragma once

namespace lab {

// log Γ(x) less Stirling's formula for it. Sums of these keep the digits that differences of lgamma lose.
double stirlingError(double x);

// The sum of (x + k)^-order over k = 0, 1, ...; for order 2 or more it is a polygamma function but for a factor.
double hurwitzZeta(int order, double x);

// The z that leaves this probability in the upper tail of the standard normal distribution.
double normalUpperQuantile(double probability);

}  // namespace lab
