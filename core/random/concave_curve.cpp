#include "core/random/concave_curve.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/special/log_odds.hpp"

namespace lab {
namespace {

// Stirling's x! / (x / e)^x, bent so that it also holds at 0.
double stirlingFactor(double x) { return std::sqrt(2 * std::numbers::pi * x + 1); }

}  // namespace

ConcaveCurve::ConcaveCurve(Curve curve)
    : inLogOdds_(std::min(curve.a, curve.b) < 1),
      mirrored_(curve.a > curve.b),
      lowPower_(std::min(curve.a, curve.b) - (inLogOdds_ ? 0 : 1)),
      highPower_(std::max(curve.a, curve.b) - (inLogOdds_ ? 0 : 1)) {
  if (inLogOdds_) {
    mode_ = std::log(lowPower_ / highPower_);
    softplusOfMode_ = softplus(mode_);
  } else {
    mode_ = lowPower_ > 0 ? lowPower_ / (lowPower_ + highPower_) : 0;
  }
}

// Each term is measured from the mode: at shapes of 1e10, the terms themselves would leave only five digits.
double ConcaveCurve::logHeight(double x) const {
  const double step = x - mode_;
  if (inLogOdds_) return lowPower_ * step - (lowPower_ + highPower_) * (softplus(x) - softplusOfMode_);
  if (x <= 0 || x >= 1) return -infinity;
  const double low = lowPower_ > 0 ? lowPower_ * std::log1p(step / mode_) : 0;
  return low + highPower_ * std::log1p(-step / (1 - mode_));
}

double ConcaveCurve::roughArea() const {
  const double total = lowPower_ + highPower_;
  const double factors = stirlingFactor(lowPower_) * stirlingFactor(highPower_) / stirlingFactor(total);
  return inLogOdds_ ? factors * total / (lowPower_ * highPower_) : factors / (total + 1);
}

}  // namespace lab
