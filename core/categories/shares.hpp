#pragma once

#include "core/categories/dirichlet.hpp"
#include "core/contrast/scale.hpp"
#include "core/distribution/distribution.hpp"

namespace lab {

// One category's share: a Beta curve whose draws are part of the joint ones.
AnyDistribution shareDistribution(const Dirichlet& dirichlet, double category);

// The second category's share against the first's.
AnyDistribution shareContrastDistribution(const Dirichlet& dirichlet, double first, double second, ContrastScale scale);

}  // namespace lab
