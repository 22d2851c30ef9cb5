#include "core/numeric/solve.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>
#include "core/numeric/boost_policy.hpp"

namespace lab {

double solveBetween(const Function& f, Evaluation left, Evaluation right, double tolerance) {
  if (left.x == right.x) return left.x;
  if (std::isnan(left.y) || std::isnan(right.y)) return NAN;
  // Interpolation cannot use an infinite value, though its sign is sound.
  const auto finite = [](double y) { return std::clamp(y, -1e30, 1e30); };
  bool hasFailed = false;
  const auto guarded = [&](double x) {
    const double y = f(x);
    hasFailed = std::isnan(y);
    // A zero ends the search.
    return hasFailed ? 0 : finite(y);
  };
  const auto close = [tolerance](double a, double b) {
    return b - a <= std::max({tolerance, 1e-15 * std::abs(a), std::numeric_limits<double>::min()});
  };
  std::uintmax_t steps = UINTMAX_MAX;
  const auto [low, high] = boost::math::tools::toms748_solve(guarded, left.x, right.x, finite(left.y), finite(right.y),
                                                             close, steps, BoostPolicy());
  return hasFailed ? NAN : low + (high - low) / 2;
}

std::optional<double> bracketAndSolve(const Function& f, double guess, double step, double min, double max,
                                      double tolerance) {
  guess = std::clamp(guess, min, max);
  Evaluation near{guess, f(guess)};
  if (near.y == 0) return guess;
  const bool rightwards = near.y < 0;
  while (near.x != (rightwards ? max : min)) {
    const double x = std::clamp(rightwards ? near.x + step : near.x - step, min, max);
    const Evaluation far{x, f(x)};
    if (rightwards && far.y >= 0) return solveBetween(f, near, far, tolerance);
    if (!rightwards && far.y <= 0) return solveBetween(f, far, near, tolerance);
    near = far;
    step *= 2;
  }
  return std::nullopt;
}

double firstInteger(const std::function<bool(double)>& passes, double guess, double min, double max) {
  double failing = min - 1;
  double passing = max;
  double probe = std::clamp(std::round(guess), min, max);
  double step = 1;
  while (passing - failing > 1) {
    if (probe <= failing || probe >= passing) probe = std::floor((failing + passing) / 2);
    const bool passed = passes(probe);
    (passed ? passing : failing) = probe;
    probe += passed ? -step : step;
    step *= 2;
  }
  return passing;
}

}  // namespace lab
