#pragma once

#include "core/belief/belief.hpp"
#include "core/contrast/scale.hpp"
#include "core/distribution/distribution.hpp"

namespace lab {

// The second of two independent proportions against the first. Its draws pair those of groups 0 and 1.
AnyDistribution contrastDistribution(const Belief& first, const Belief& second, ContrastScale scale);

}  // namespace lab
