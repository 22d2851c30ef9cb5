#pragma once

#include <memory>
#include "core/inference/contrast/scale.hpp"
#include "core/montecarlo/samplers/sampler.hpp"
#include "core/montecarlo/samplers/stick_breaking.hpp"

namespace lab {

// All three read the same joint draws of the shares.

std::unique_ptr<Sampler> shareSampler(const Dirichlet& dirichlet, std::size_t category, StickBreaking::Block& block);

std::unique_ptr<Sampler> shareContrastSampler(const Dirichlet& dirichlet, std::array<std::size_t, 2> pair,
                                              ContrastScale scale, StickBreaking::Block& block);

// Gives the number of the category with the largest share.
std::unique_ptr<Sampler> leaderSampler(const Dirichlet& dirichlet, StickBreaking::Block& block);

}  // namespace lab
