#pragma once

#include <array>
#include <optional>

#include "core/special/position.hpp"

// The difference of two drawn proportions without their logarithms, which cost more than the draws. Indexing stands in
// for branches that random values would mispredict.
namespace lab {

// p and 1 - p, just as a Position holds them.
inline Tails partsAt(double logOdds) {
  const std::array odds{1.0, std::exp(-std::abs(logOdds))};
  return {odds[logOdds < 0] / (1 + odds[1]), odds[logOdds >= 0] / (1 + odds[1])};
}

// From whichever pair of parts is smaller, and so has the digits.
inline double differenceOf(Tails first, Tails second) {
  const std::array ways{second.below - first.below, first.above - second.above};
  return ways[first.below + second.below > 1];
}

// What drawnContrast gives, unless it is so near 0 or 1 that rounding needs care.
inline std::optional<double> clearDifference(Tails first, Tails second) {
  const double value = differenceOf(first, second);
  return std::abs(value) > 1e-9 && std::abs(value) < 1 ? std::optional(value) : std::nullopt;
}

}  // namespace lab
