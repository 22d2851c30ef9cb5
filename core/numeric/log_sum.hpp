#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include "core/numeric/log_odds.hpp"

namespace lab {

// The logarithm of a sum of numbers that are known by their logarithms.
inline double logSumExp(std::span<const double> logs) {
  double largest = -infinity;
  for (const double log : logs) largest = std::max(largest, log);
  if (std::isinf(largest)) return largest;
  // Leaving one largest term out of the sum keeps the digits of a small remainder.
  double rest = 0;
  bool isLeftOut = false;
  for (const double log : logs) {
    if (log == largest && !std::exchange(isLeftOut, true)) continue;
    rest += std::exp(log - largest);
  }
  return largest + std::log1p(rest);
}

inline double logAdd(double x, double y) { return logSumExp(std::array{x, y}); }

}  // namespace lab
