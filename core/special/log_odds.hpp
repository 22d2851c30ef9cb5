#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace lab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

// A curve has no mass at 0 or 1, so a value of it that would round there stops at the nearest double inside.
inline constexpr double leastInside = std::numeric_limits<double>::denorm_min();
inline constexpr double mostInside = 1 - 0x1p-53;

inline double logit(double p) { return p > 0.3 && p < 0.7 ? std::log1p((2 * p - 1) / (1 - p)) : std::log(p / (1 - p)); }

inline double logistic(double t) {
  const double small = std::exp(-std::abs(t));
  return (t < 0 ? small : 1) / (1 + small);
}

// log(1 + e^t), which is -log(1 - p) at log-odds t.
inline double softplus(double t) { return std::max(t, 0.0) + std::log1p(std::exp(-std::abs(t))); }

}  // namespace lab
