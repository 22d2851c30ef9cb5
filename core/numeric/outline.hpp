#pragma once

#include <vector>

#include "core/numeric/error.hpp"
#include "core/numeric/solve.hpp"

namespace lab {

// Below this, rounding in a log density is too coarse to integrate, and nothing depends on its digits.
inline constexpr double negligibleLogDensity = -4000;

// What part of a log density matters: all that is above `floor` and within `depth` of its top.
struct Extent {
  double floor;
  double depth;
  // Whether to close in on each bend between long straight stretches.
  bool withBends = false;
};

// Places, in rising order, that outline a log density on the whole line, however narrow, long or far off it is.
// It must have no deep valley but near 0. Empty if none of it matters.
std::vector<Evaluation> outline(const Function& logDensity, Extent extent);

// The logarithm of the integral of such a density. One far too small for a double is only estimated.
Result<double> logIntegral(const Function& logDensity);

}  // namespace lab
