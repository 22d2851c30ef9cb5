#pragma once

#include <span>

#include "core/random/log_concave.hpp"

namespace lab {

enum class DrawScale : unsigned char { proportion, logOdds };

// Turns values of the density's own x into p, strictly inside (0, 1), or into finite log-odds.
void toScale(const LogConcave& density, DrawScale scale, std::span<double> values);

}  // namespace lab
