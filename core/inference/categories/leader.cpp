#include "core/inference/categories/leader.hpp"

#include <boost/math/special_functions/gamma.hpp>
#include <numbers>

#include "core/numeric/boost_policy.hpp"
#include "core/numeric/outline.hpp"
#include "core/numeric/special.hpp"

// Shares are independent Gamma variables over their sum, so the leader is the largest Gamma: integrate its density
// times the chance that every other lies below it.
namespace lab {
namespace {

// A Gamma variable on the scale t = log(x / unit). A unit near the largest shape keeps the digits of t.
class LogGamma {
 public:
  LogGamma(double shape, double unit)
      : shape_(shape),
        shift_(std::log(unit / shape)),
        logPeak_(std::log(shape / (2 * std::numbers::pi)) / 2 - stirlingError(shape)) {}

  [[nodiscard]] double logDensity(double t) const { return logPeak_ + shape_ * (t + shift_ - std::expm1(t + shift_)); }

  [[nodiscard]] double logBelow(double t) const {
    const double x = shape_ * std::exp(t + shift_);
    const double logHeight = logDensity(t);
    if (x > shape_ && logHeight < -45) return 0;
    const double gap = shape_ - x;
    if (x > 1e-15 && gap < 4 * std::sqrt(shape_))
      return std::log(shape_ < 1e4 ? nanUnlessConverged([&] { return boost::math::gamma_p(shape_, x, BoostPolicy()); })
                                   : nearlyNormalBelow(t + shift_));
    // This continued fraction goes on where the tail underflows, and is quick where Boost's series is slowest.
    const int terms = gap > 10 * std::sqrt(shape_) ? 10 : 24;
    double fraction = gap + terms;
    for (int k = terms; k > 0; --k) fraction = gap + (k - 1) + k * x / fraction;
    return logHeight - std::log(fraction);
  }

 private:
  // Boost's time grows with the root of a large shape. This is Temme's (1979) uniform expansion, at y = log(x / shape).
  [[nodiscard]] double nearlyNormalBelow(double y) const {
    const double eta = std::copysign(std::sqrt(2 * std::max(0.0, std::expm1(y) - y)), y);
    const double z = eta * std::sqrt(shape_ / 2);
    const double series = -1.0 / 3 + eta * (1.0 / 12 + eta * (-2.0 / 135 + eta / 864)) - 1 / (540 * shape_);
    return std::erfc(-z) / 2 - series * std::exp(-z * z) / std::sqrt(2 * std::numbers::pi * shape_);
  }

  double shape_;
  double shift_;
  double logPeak_;
};

}  // namespace

Result<std::vector<double>> leadProbabilities(const Dirichlet& dirichlet) {
  const std::span<const double> alpha = dirichlet.alpha();
  std::vector<LogGamma> curves;
  for (const double shape : alpha) curves.emplace_back(shape, std::ranges::max(alpha));

  // The integrals meet the same places again and again.
  std::vector<Evaluation> known;
  const auto logAllBelow = [&](double t) {
    const auto found = std::ranges::lower_bound(known, t, {}, &Evaluation::x);
    if (found != known.end() && found->x == t) return found->y;
    double total = 0;
    for (const LogGamma& curve : curves) total += curve.logBelow(t);
    return known.insert(found, {t, total})->y;
  };

  std::vector<double> probabilities;
  double total = 0;
  for (const LogGamma& curve : curves) {
    const auto leadsAt = [&](double t) { return curve.logDensity(t) + (logAllBelow(t) - curve.logBelow(t)); };
    LAB_TRY(logProbability, logIntegral(leadsAt));
    total += probabilities.emplace_back(std::exp(logProbability));
  }
  if (!(std::abs(total - 1) < 1e-7)) return notConverged("field.leadProbability");
  for (double& probability : probabilities) probability = keepInside(probability / total);
  return probabilities;
}

}  // namespace lab
