#pragma once

#include "core/inference/belief/belief.hpp"
#include "core/inference/distribution/distribution.hpp"

namespace lab {

// The values 0, 1, 2, ... with these probabilities, which sum to 1.
std::unique_ptr<Distribution> integerDistribution(std::span<const double> probabilities);

// The successes in a future sample.
AnyDistribution countDistribution(const Belief& belief, double trials);

}  // namespace lab
