#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace lab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

// A curve has no mass at 0 or 1, so a value of it that would round there stops at the nearest double inside.
inline constexpr double minInside = std::numeric_limits<double>::denorm_min();
inline constexpr double maxInside = 1 - 0x1p-53;

inline double logit(double p) { return p > 0.3 && p < 0.7 ? std::log1p((2 * p - 1) / (1 - p)) : std::log(p / (1 - p)); }

// The probabilities on either side of a place, each with its own digits.
struct Tails {
  double below;
  double above;

  static Tails fromBelow(double below) { return {below, 1 - below}; }
  [[nodiscard]] Tails mirrored() const { return {above, below}; }
  [[nodiscard]] double logOdds() const { return std::log(below) - std::log(above); }
};

// p and 1 - p at these log-odds. Indexing stands in for a branch, which random log-odds would mispredict.
inline Tails logistic(double logOdds) {
  const std::array odds{1.0, std::exp(-std::abs(logOdds))};
  return {odds[logOdds < 0] / (1 + odds[1]), odds[logOdds >= 0] / (1 + odds[1])};
}

// No density within the limits has mass that a double can hold beyond these log-odds.
inline constexpr double farLogOdds = 4e6;

// log(1 + e^t), which is -log(1 - p) at log-odds t.
inline double softplus(double t) { return std::max(t, 0.0) + std::log1p(std::exp(-std::abs(t))); }

}  // namespace lab
