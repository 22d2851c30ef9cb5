#pragma once

#include <memory>
#include "core/inference/belief/belief.hpp"
#include "core/inference/contrast/scale.hpp"
#include "core/montecarlo/samplers/sampler.hpp"

namespace lab {

std::unique_ptr<Sampler> proportionSampler(Belief belief, Scale scale, std::uint32_t group);

// Each draw takes a p from the belief, then a count from its Binomial.
std::unique_ptr<Sampler> predictiveSampler(Belief belief, int trials, std::uint32_t group);

// Picks one of several alternatives by its weight, and gives its number.
Result<std::unique_ptr<Sampler>> choiceSampler(std::span<const double> weights, std::uint32_t group);

// Pairs the draws of groups 0 and 1.
std::unique_ptr<Sampler> contrastSampler(Belief first, Belief second, ContrastScale scale);

}  // namespace lab
