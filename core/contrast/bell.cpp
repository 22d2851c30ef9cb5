#include "core/contrast/bell.hpp"

#include <algorithm>
#include <cmath>

#include "core/contrast/profile.hpp"

// Over the whole line, the error of the trapezoid rule falls exponentially with its step (Trefethen and Weideman 2014,
// "The exponentially convergent trapezoidal rule").
namespace lab {
namespace {

constexpr double depth = 26;

// Follows parabolas through three places to the peak, and gives about its height.
std::optional<double> climb(const Function& logDensity, Bell& bell) {
  for (int step = 0; step < 30; ++step) {
    const auto [centre, spread] = bell;
    const double height = logDensity(centre);
    const double left = logDensity(centre - spread) - height;
    const double right = logDensity(centre + spread) - height;
    if (!std::isfinite(left + right)) break;
    const double bend = std::max(-left - right, spread * spread / 4);
    const double shift = (right - left) / 2 / std::sqrt(bend);
    bell.spread = spread / std::sqrt(bend);
    bell.centre += std::clamp(shift * bell.spread, -3.0, 3.0);
    if (std::abs(shift) < 0.3 && bend < 4) return height + shift * shift / 2;
  }
  return {};
}

// The sum of the heights at even steps, as multiples of e^top. Absent if the log density bends too sharply for the
// step.
std::optional<double> sumOfHeights(const Function& logDensity, double centre, double top, double step) {
  const double middle = logDensity(centre) - top;
  const double before = logDensity(centre - step) - top;
  double sum = std::exp(middle) + std::exp(before);
  for (const double side : {1.0, -1.0}) {
    double older = side > 0 ? before : middle;
    double last = side > 0 ? middle : before;
    for (int place = side > 0 ? 1 : 2; last > -depth || last > older; ++place) {
      const double next = logDensity(centre + side * place * step) - top;
      // A normal curve and a Gamma's cliff both keep within this at the step that gives them eleven digits.
      if (!(std::abs(next - 2 * last + older) < 0.8 - 0.17 * last) || place > 400) return {};
      sum += std::exp(next);
      older = last;
      last = next;
    }
  }
  return sum;
}

}  // namespace

std::optional<double> logBellIntegral(const Function& logDensity, Bell& bell) {
  const std::optional<double> top = climb(logDensity, bell);
  if (!top) {
    bell = {};
    return {};
  }
  if (*top < hopeless) return *top + std::log(2.5 * bell.spread);
  // 0.8 sd for a narrow bell, and never more than the 0.35 that the bends of a logistic need.
  const double step = bell.spread / std::sqrt(1.6 + 8 * bell.spread * bell.spread);
  for (const double tried : {step, step / 2}) {
    if (const auto sum = sumOfHeights(logDensity, bell.centre, *top, tried)) return *top + std::log(*sum * tried);
  }
  return {};
}

}  // namespace lab
