#include "core/numeric/trapezoid.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/outline.hpp"

// Over the whole line, the error of the trapezoid rule falls exponentially with its step (Trefethen and Weideman 2014,
// "The exponentially convergent trapezoidal rule").
namespace lab {
namespace {

constexpr double depth = 26;

// Follows parabolas through three places to the peak, and gives about its height.
std::optional<double> climb(const Function& logDensity, Peak& peak) {
  for (int step = 0; step < 30; ++step) {
    const auto [centre, sd] = peak;
    const double height = logDensity(centre);
    const double left = logDensity(centre - sd) - height;
    const double right = logDensity(centre + sd) - height;
    if (!std::isfinite(left + right)) break;
    const double bend = std::max(-left - right, sd * sd / 4);
    const double shift = (right - left) / 2 / std::sqrt(bend);
    peak.sd = sd / std::sqrt(bend);
    peak.centre += std::clamp(shift * peak.sd, -3.0, 3.0);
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

std::optional<double> logTrapezoidIntegral(const Function& logDensity, Peak& peak) {
  const std::optional<double> top = climb(logDensity, peak);
  if (!top) {
    peak = {};
    return {};
  }
  if (*top < negligibleLogDensity) return *top + std::log(2.5 * peak.sd);
  // 0.8 sd for a narrow peak, and never more than the 0.35 that the bends of a logistic need.
  const double step = peak.sd / std::sqrt(1.6 + 8 * peak.sd * peak.sd);
  for (const double tried : {step, step / 2}) {
    if (const auto sum = sumOfHeights(logDensity, peak.centre, *top, tried)) return *top + std::log(*sum * tried);
  }
  return {};
}

}  // namespace lab
