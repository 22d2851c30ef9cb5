#pragma once

#include <optional>

#include "core/numeric/solve.hpp"

namespace lab {

// Where a peak is, and the sd of the normal curve that bends as it does.
struct Peak {
  double centre = 0;
  double sd = 1;
};

// The logarithm of the integral of a log density that has one peak and ends in slopes of 1 or more. `peak` gives a
// guess at the peak and is left at the real one. Absent where the shape does not suit the trapezoid rule.
// This second integrator stays for dragging in Two groups: it is several times quicker than `logIntegral`.
std::optional<double> logTrapezoidIntegral(const Function& logDensity, Peak& peak);

}  // namespace lab
