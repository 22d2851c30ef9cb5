#include "core/numeric/sorted.hpp"

#include <algorithm>
#include <cmath>

namespace lab {

std::vector<double> sortedDistinct(std::vector<double> values) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

void mergeBreakpoints(std::vector<double>& points, const std::vector<double>& own) {
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto gapTo = [&](std::size_t j) { return j < own.size() ? std::abs(own[j] - own[i]) : HUGE_VAL; };
    const double near = std::min(gapTo(i - 1), gapTo(i + 1)) / 4;
    const auto next = std::ranges::lower_bound(points, own[i] - near);
    if (next == points.end() || *next > own[i] + near) points.insert(next, own[i]);
  }
}

}  // namespace lab
