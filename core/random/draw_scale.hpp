#pragma once

#include <span>

#include "core/random/concave_curve.hpp"

namespace lab {

enum class DrawScale : unsigned char { proportion, logOdds };

// Turns values of the curve's own x into p, strictly inside (0, 1), or into finite log-odds.
void toScale(const ConcaveCurve& curve, DrawScale scale, std::span<double> values);

}  // namespace lab
