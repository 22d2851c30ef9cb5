#pragma once

#include <vector>

#include "core/support/solve.hpp"

namespace lab {

// The integral of a non-negative f from the least to the greatest of `breaks`, which must mark every place where f
// changes quickly. Gauss-Kronrod, always halving the worst panel, as in QUADPACK (Piessens et al., 1983).
double integrate(const Function& f, std::vector<double> breaks, double relativeTolerance);

}  // namespace lab
