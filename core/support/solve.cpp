#include "core/support/solve.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>

namespace lab {

double solveBetween(const Function& f, Sampled left, Sampled right, double tolerance) {
  if (left.x == right.x) return left.x;
  // Interpolation cannot use an infinite value, though its sign is sound.
  const auto tame = [](double y) { return std::clamp(y, -1e30, 1e30); };
  const auto close = [tolerance](double a, double b) { return b - a <= std::max(tolerance, 1e-15 * std::abs(a)); };
  std::uintmax_t steps = 500;
  const auto [low, high] = boost::math::tools::toms748_solve([&](double x) { return tame(f(x)); }, left.x, right.x,
                                                             tame(left.y), tame(right.y), close, steps);
  if (steps >= 500) errno = EDOM;
  return low + (high - low) / 2;
}

std::optional<double> solveRising(const Function& f, double guess, double step, double least, double most,
                                  double tolerance) {
  guess = std::clamp(guess, least, most);
  Sampled near{guess, f(guess)};
  if (near.y == 0) return guess;
  const bool rightwards = near.y < 0;
  while (near.x != (rightwards ? most : least)) {
    const double x = std::clamp(rightwards ? near.x + step : near.x - step, least, most);
    const Sampled far{x, f(x)};
    if (rightwards && far.y >= 0) return solveBetween(f, near, far, tolerance);
    if (!rightwards && far.y <= 0) return solveBetween(f, far, near, tolerance);
    near = far;
    step *= 2;
  }
  return std::nullopt;
}

double firstWhole(const std::function<bool(double)>& passes, double guess, double least, double most) {
  double failing = least - 1;
  double passing = most;
  double probe = std::clamp(std::round(guess), least, most);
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
