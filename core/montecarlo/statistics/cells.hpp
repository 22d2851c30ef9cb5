#pragma once

#include "core/inference/distribution/distribution.hpp"

namespace lab {

// Weighted values that stand in for a distribution's curve in pilot runs of this size, so that a run is one tally.
// They are the nodes of a quadrature, in rising order, whose cells reach as far into each tail as any run will.
// `edges` adds ends of cells, as shares of the curve's probability.
std::vector<Atom> quadratureCells(const Distribution& distribution, double draws, std::span<const double> edges = {});

}  // namespace lab
