#pragma once

#include <array>
#include "core/inference/categories/dirichlet.hpp"
#include "core/inference/contrast/log_odds_distribution.hpp"
#include "core/inference/contrast/scale.hpp"
#include "core/inference/distribution/distribution.hpp"

namespace lab {

// The share of the second of two different categories against that of the first.
AnyDistribution shareContrastDistribution(const Dirichlet& dirichlet, std::array<std::size_t, 2> pair,
                                          ContrastScale scale, MarginalCache& cache);

}  // namespace lab
