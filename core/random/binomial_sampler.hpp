#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/random/binomial_inversion.hpp"
#include "core/random/binomial_trials.hpp"
#include "core/random/run.hpp"
#include "core/random/simd_stream.hpp"

namespace lab {

// One Binomial count for each proportion, handed out in pieces whose sizes do not affect the draws.
class CountDraws {
 public:
  // At most 1e9 trials.
  CountDraws(Run run, int trials);

  // `out` may be the same memory as `proportions`.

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
  std::vector<SimdStream> inversionStreams_;
  std::vector<SimdStream> rejectionStreams_;
};

}  // namespace lab
