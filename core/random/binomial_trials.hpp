#pragma once

#include <cstddef>
#include <span>

#include "core/random/simd_stream.hpp"

namespace lab {

// Binomial draws for a small sample, by playing out every trial for 16 draws at once. A trial succeeds if a uniform
// is below p. Their first bytes settle that unless they tie, and only then is the rest of the uniform drawn.
class TrialDraws {
 public:
  // Past this the other methods are quicker. A count must also fit in a byte.
  static constexpr int maxTrials = 200;

  TrialDraws(Run run, int trials);

  // As CountDraws::next, for at most ActiveIndices::blockSize draws.
  void next(std::span<const double> proportions, std::span<double> out);

 private:
  int trials_;
  // Stands at the start of a group of 16 draws, of which `used_` are already handed out.
  SimdStream firstBytes_;
  std::size_t used_ = 0;
  Stream ties_;
};

}  // namespace lab
