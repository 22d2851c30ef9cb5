#pragma once

#include <span>

#include "core/inference/distribution/atoms.hpp"
#include "core/numeric/moments.hpp"

namespace lab {

struct WeightedMoments {
  double weight;
  Moments moments;
};

// The moments of a mixture of curves and atoms whose weights sum to 1.
Moments mixMoments(std::span<const WeightedMoments> curves, std::span<const Atom> atoms);

}  // namespace lab
