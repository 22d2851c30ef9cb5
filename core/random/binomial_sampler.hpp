#pragma once

#include <span>
#include <vector>

#include "core/random/run.hpp"
#include "core/random/stream.hpp"

namespace lab {

// In all of these, trials is from 0 to 1e9 and p from 0 to 1.

int drawBinomial(Stream& stream, int trials, double p);

// One Binomial count for each proportion. `out` may be the same memory as `proportions`.
void drawCounts(Run run, int trials, std::span<const double> proportions, std::span<double> out);

// The same run, handed out in pieces whose sizes do not affect the draws.
class CountDraws {
 public:
  CountDraws(Run run, int trials) : run_(run), trials_(trials) {}

  void next(std::span<const double> proportions, std::span<double> out);

 private:
  struct Block;

  void drawByInversion(Block& block);
  void drawByRejection(Block& block);

  Run run_;
  double trials_;
  // First attempts, second attempts and so on have their own streams, so no draw depends on those after it.
  std::vector<Stream> inversionStreams_;
  std::vector<Stream> rejectionStreams_;
};

}  // namespace lab
