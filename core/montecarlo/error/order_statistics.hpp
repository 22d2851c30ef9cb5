#pragma once

#include "core/montecarlo/error/monte_carlo_error.hpp"
#include "core/montecarlo/sample/sample.hpp"

namespace lab {

// Interpolates as R does by default, unless there are atoms: then only a value that was drawn will do.
Rank quantileRank(const Distribution& distribution, double probability, double draws);

// Where the uniform order statistic of this rank falls, but for plan.tail() of runs on the side that is named.
Tails uniformOrderBound(double rank, bool upper, RunPlan plan);

// The cumulative probability just before an atom, or through it.
Tails cumulativeAtAtom(const Distribution& distribution, std::size_t index, bool through);

// Whether the draw of this rank has a finite variance.
bool hasVariance(const Distribution& distribution, double rank, double draws);

// Of a sample quantile. The draw of rank r is the exact quantile at a Beta(r, draws + 1 - r) probability (David and
// Nagaraja, 2003, "Order Statistics"), which holds at every size and with atoms.
MonteCarloError quantileError(const Distribution& distribution, double probability, RunPlan plan);

// The probability that a sample quantile lies in a range. One between two draws counts as a draw of fractional rank.
double quantileChanceWithin(const Distribution& distribution, double probability, double draws, Range range);

}  // namespace lab
