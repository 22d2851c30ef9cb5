#pragma once

#include "core/inference/contrast/term_sum.hpp"

namespace lab {

// The parts of the contrast of two independent densities, for `addNormalised`.
Result<std::vector<Term>> densityPairTerms(const LogConcaveMixture& first, const LogConcaveMixture& second,
                                           ContrastScale scale, MarginalCache& cache);

}  // namespace lab
