#pragma once

#include "core/family/data.hpp"
#include "core/inference/belief/belief.hpp"
#include "core/numeric/value_with_log.hpp"

namespace lab {

// The Bayes factor for one proportion, with the first group's prior, against two independent ones.
Result<ValueWithLog> sharedFactor(const Belief& firstPrior, const Data& firstData, const Belief& secondPrior,
                                  const Data& secondData);

}  // namespace lab
