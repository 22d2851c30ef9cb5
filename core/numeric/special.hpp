#pragma once

namespace lab {

// log Γ(x) less Stirling's formula for it. Sums of these keep the digits that differences of lgamma lose.
double stirlingError(double x);

// The derivative of this order of the digamma function.
double polygamma(int order, double x);

// The z that leaves this probability in the upper tail of the standard normal distribution.
double normalUpperQuantile(double probability);

}  // namespace lab
