#pragma once

#include "core/belief/belief.hpp"
#include "core/belief/data.hpp"

namespace lab {

// The log Bayes factor for one proportion, with the first group's prior, against two independent ones.
Result<double> logSharedFactor(const Belief& firstPrior, const Data& firstData, const Belief& secondPrior,
                               const Data& secondData);

}  // namespace lab
