#pragma once

#include "core/inference/categories/dirichlet.hpp"

namespace lab {

// For each category, the probability that its share is the largest. None is 0 or 1.
Result<std::vector<double>> leadProbabilities(const Dirichlet& dirichlet);

}  // namespace lab
