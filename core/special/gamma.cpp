#include "core/special/gamma.hpp"

#include <array>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>

namespace lab {
namespace {

// B2, B4, ..., B12: enough for 16 digits once the argument is `large`.
constexpr std::array bernoulli{1.0 / 6, -1.0 / 30, 1.0 / 42, -1.0 / 30, 5.0 / 66, -691.0 / 2730};
constexpr double large = 16;

}  // namespace

double stirlingError(double x) {
  if (x < large) return boost::math::lgamma(x) - (x - 0.5) * std::log(x) + x - std::log(2 * std::numbers::pi) / 2;
  double sum = 0;
  double power = 1 / x;
  for (int k = 2; const double number : bernoulli) {
    sum += number / (k * (k - 1)) * power;
    power /= x * x;
    k += 2;
  }
  return sum;
}

// Euler-Maclaurin summation.
double hurwitzZeta(int order, double x) {
  double sum = 0;
  while (x < 2 * large) sum += std::pow(x++, -order);
  const double power = std::pow(x, -order);
  sum += power * (x / (order - 1) + 0.5);
  double term = power * order / (2 * x);
  for (int k = 2; const double number : bernoulli) {
    sum += number * term;
    term *= (order + k - 1.0) * (order + k) / ((k + 1) * (k + 2) * x * x);
    k += 2;
  }
  return sum;
}

double normalUpperQuantile(double probability) { return std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability); }

}  // namespace lab
