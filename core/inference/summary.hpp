#pragma once

#include "core/inference/belief/belief.hpp"
#include "core/inference/contrast/scale.hpp"
#include "core/inference/distribution/distribution.hpp"

namespace lab {

Result<double> quantile(const Distribution& distribution, double probability);

// A moment that does not exist is not finite.
struct Summary {
  double mean;
  double sd;
  double median;
  std::vector<double> modes;
};

Result<Summary> summary(const Belief& belief, Scale scale);

struct ContrastSummary {
  double probabilitySecondGreater;
  double median;
  // The ends of the equal-tailed interval.
  double lower;
  double upper;
};

Result<ContrastSummary> summariseContrast(const Distribution& contrast, ContrastScale scale, double level);

// The likeliest counts in a future sample that together reach the level.
Result<ValueSet> predictionSet(const Belief& belief, double trials, double level);

}  // namespace lab
