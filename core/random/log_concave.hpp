#pragma once

#include "core/numeric/solve.hpp"

namespace lab {

// A density on [0, 1], described in a variable x in which its logarithm is concave.
struct LogConcave {
  // Whether x is the log-odds, or else the proportion itself.
  bool inLogOdds;
  // Whether x describes 1 - p. Doubles are dense near 0 and sparse near 1.
  bool mirrored;
  double mode;
  // The area under the density over its peak, to within a few percent.
  double roughArea;
  // The log of the density over its peak; -infinity outside the support.
  Function logHeight;
};

}  // namespace lab
