#pragma once

#include <array>
#include <optional>

#include "core/numeric/position.hpp"

// The difference of two drawn proportions without their logarithms, which cost more than the draws. Indexing stands in
// for branches that random values would mispredict.
namespace lab {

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
