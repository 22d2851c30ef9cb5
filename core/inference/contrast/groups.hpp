#pragma once

#include "core/inference/belief/belief.hpp"
#include "core/inference/contrast/log_odds_distribution.hpp"
#include "core/inference/contrast/scale.hpp"
#include "core/inference/distribution/distribution.hpp"

namespace lab {

// The second of two independent proportions against the first.
AnyDistribution contrastDistribution(const Belief& first, const Belief& second, ContrastScale scale,
                                     MarginalCache& cache);

}  // namespace lab
