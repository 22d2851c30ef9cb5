#pragma once

#include "core/belief/belief.hpp"
#include "core/distribution/distribution.hpp"

namespace lab {

// The successes in a future sample. Each draw takes a p from the belief, then a count from its Binomial.
AnyDistribution countDistribution(const Belief& belief, double trials, std::uint32_t group = 0);

// Which of several alternatives holds, numbered from 0.
AnyDistribution choiceDistribution(std::span<const double> weights, std::uint32_t group = 0);

}  // namespace lab
