#pragma once

#include "core/distribution/distribution.hpp"

namespace lab {

// The draw of one rank in many rehearsed runs.
struct RankedDraws {
  // The cumulative probability at which it fell.
  std::vector<double> uniforms;
  std::vector<double> values;
};

// For rising ranks, in runs of so many draws.
std::vector<RankedDraws> rehearseRanks(const Distribution& distribution, std::span<const double> ranks, double draws,
                                       std::size_t runs);

}  // namespace lab
