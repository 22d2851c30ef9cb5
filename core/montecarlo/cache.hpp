#pragma once

#include "core/inference/contrast/log_odds_distribution.hpp"
#include "core/montecarlo/samplers/stick_breaking.hpp"

namespace lab {

// All that the core keeps from one call to the next. No result depends on it. It must outlive the subjects that are
// made with it, and only one thread may use it at a time.
struct Cache {
  MarginalCache marginals;
  StickBreaking::Block jointDraws;
};

}  // namespace lab
