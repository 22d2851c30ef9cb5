#pragma once

#include "core/inference/distribution/distribution.hpp"

namespace lab {

// The stretch of values that shows all of these distributions well, and `include` too. It never depends on any draws.
Range plotDomain(std::span<const Distribution* const> distributions, std::optional<Range> include = {});

}  // namespace lab
