#include "core/numeric/moments.hpp"

#include "core/numeric/log_odds.hpp"
#include "core/numeric/special.hpp"

namespace lab {

// Both Beta forms belong to Pearson's system, whose central moments follow from the two before.
Moments proportionMoments(double a, double b) {
  const double size = a + b;
  const double product = a * b / (size * size);
  const double tilt = (b - a) / size;
  const double variance = product / (size + 1);
  const double third = 2 * tilt * variance / (size + 2);
  return {a / size, variance, third, 3 * (product * variance + tilt * third) / (size + 3)};
}

Moments oddsMoments(double a, double b) {
  const double mean = b > 1 ? a / (b - 1) : infinity;
  const double product = mean * (1 + mean);
  const double tilt = 1 + 2 * mean;
  const double variance = b > 2 ? product / (b - 2) : infinity;
  const double third = b > 3 ? 2 * tilt * variance / (b - 3) : infinity;
  return {mean, variance, third, b > 4 ? 3 * (product * variance + tilt * third) / (b - 4) : infinity};
}

// The cumulants of the log-odds are sums and differences of polygamma functions.
Moments logOddsMoments(double a, double b) {
  const double variance = polygamma(1, a) + polygamma(1, b);
  return {polygamma(0, a) - polygamma(0, b), variance, polygamma(2, a) - polygamma(2, b),
          polygamma(3, a) + polygamma(3, b) + 3 * variance * variance};
}

}  // namespace lab
