#pragma once

#include "core/family/data.hpp"
#include "core/inference/belief/belief.hpp"

namespace lab {

inline Belief belief(std::vector<Component> components) { return Belief::make(std::move(components)).value(); }
inline Belief betaBelief(double a, double b) { return belief({{1, Beta{a, b}}}); }
inline Data data(double successes, double trials) { return Data::make(successes, trials).value(); }

}  // namespace lab
