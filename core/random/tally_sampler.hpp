#pragma once

#include <vector>

#include "core/random/stream.hpp"
#include "core/random/tally.hpp"

namespace lab {

// Draws how often each outcome turns up in a run, at a cost that follows the outcomes hit and not the draws.
// Each count is Binomial given those before it (Devroye 1986, "Non-Uniform Random Variate Generation").
class TallySampler {
 public:
  // The probabilities need not sum to 1.
  explicit TallySampler(std::vector<double> probabilities);

  // At most how many outcomes a run hits, on average.
  [[nodiscard]] double likelyOutcomes(double draws) const;
  void draw(Stream& stream, double draws, Tally& tally) const;

 private:
  // The probability of each outcome and all that follow it, and then 0.
  std::vector<double> rest_;
  std::vector<double> probabilities_;
};

}  // namespace lab
