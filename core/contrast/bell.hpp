#pragma once

#include <optional>

#include "core/support/solve.hpp"

namespace lab {

// Where a peak is, and the sd of the normal curve that bends as it does.
struct Bell {
  double centre = 0;
  double spread = 1;
};

// The logarithm of the integral of a log density that has one peak and ends in slopes of 1 or more. `bell` gives a
// guess at the peak and is left at the real one. Absent where the shape defeats this method, which is several times
// quicker than `logIntegral`.
std::optional<double> logBellIntegral(const Function& logDensity, Bell& bell);

}  // namespace lab
