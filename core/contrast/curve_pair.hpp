#pragma once

#include "core/contrast/term_sum.hpp"

namespace lab {

// The parts of the contrast of two independent Beta curves, for `addWhole`.
std::vector<Term> curvePairTerms(const BetaCurve& first, const BetaCurve& second, ContrastScale scale);

}  // namespace lab
