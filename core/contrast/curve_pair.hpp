#pragma once

#include "core/contrast/term_sum.hpp"

namespace lab {

// The parts of the contrast of two independent curves, for `addWhole`.
std::vector<Term> curvePairTerms(const Blend& first, const Blend& second, ContrastScale scale);

}  // namespace lab
