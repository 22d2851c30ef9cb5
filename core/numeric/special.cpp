#include "core/numeric/special.hpp"

#include <boost/math/special_functions/bernoulli.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/polygamma.hpp>
#include <cmath>
#include <numbers>
#include "core/numeric/boost_policy.hpp"

namespace lab {

double stirlingError(double x) {
  // From here on, six terms of the series give 16 digits.
  constexpr double large = 16;
  if (x < large)
    return boost::math::lgamma(x, BoostPolicy()) - (x - 0.5) * std::log(x) + x - std::log(2 * std::numbers::pi) / 2;
  double sum = 0;
  double power = 1 / x;
  for (int k = 2; k <= 12; k += 2) {
    sum += boost::math::unchecked_bernoulli_b2n<double>(k / 2) / (k * (k - 1)) * power;
    power /= x * x;
  }
  return sum;
}

double polygamma(int order, double x) {
  return nanUnlessConverged([=] { return boost::math::polygamma(order, x, BoostPolicy()); });
}

double normalUpperQuantile(double probability) {
  return std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, BoostPolicy());
}

}  // namespace lab
