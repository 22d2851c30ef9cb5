#pragma once

#include "core/categories/dirichlet.hpp"
#include "core/distribution/distribution.hpp"

namespace lab {

// For each category, the probability that its share is the largest. None is 0 or 1.
Result<std::vector<double>> leadProbabilities(const Dirichlet& dirichlet);

// The number of the category with the largest share.
AnyDistribution leaderDistribution(const Dirichlet& dirichlet);

}  // namespace lab
