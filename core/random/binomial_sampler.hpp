#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/random/binomial_inversion.hpp"
#include "core/random/binomial_trials.hpp"
#include "core/random/run.hpp"
#include "core/random/twin_stream.hpp"

namespace lab {

// In all of these, trials is from 0 to 1e9 and p from 0 to 1.

// One Binomial count for each proportion. `out` may be the same memory as `proportions`.
void drawCounts(Run run, int trials, std::span<const double> proportions, std::span<double> out);

// The same run, handed out in pieces whose sizes do not affect the draws.
class CountDraws {
 public:
  CountDraws(Run run, int trials);

  void next(std::span<const double> proportions, std::span<double> out);

 private:
  struct Block;

  void drawLargeSample(std::span<const double> proportions, std::span<double> out);
  void drawByInversion(Block& block);
  void drawByRejection(Block& block);

  Run run_;
  double trials_;
  TrialDraws smallSample_;
  std::array<double, inversion::countLimit> factors_;
  // First attempts, second attempts and so on have their own streams, so no draw depends on those after it.
  std::vector<TwinStream> inversionStreams_;
  std::vector<TwinStream> rejectionStreams_;
};

}  // namespace lab
