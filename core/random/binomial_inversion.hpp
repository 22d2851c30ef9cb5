#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/random/batch.hpp"

// Binomial draws for p <= 1/2 and a small mean: takes the probabilities of 0, 1, 2, ... from a uniform until it is
// spent (BINV in Kachitvichyanukul and Schmeiser 1988, "Binomial random variate generation").
namespace lab::inversion {

using simd::Batch;

// From this mean on, rejection is quicker.
inline constexpr double meanLimit = 32;

// Below that mean, larger counts have less than 1e-37 of the probability.
inline double largestCount(double trials) { return std::min(trials, 128.0); }

inline Batch probabilityOfNone(double trials, Batch p) { return simd::expOfNegative(trials * simd::log1p(-p)); }

// Several batches walk in step, to overlap their multiplications and share one unpredictable exit. A count above
// largestCount means that rounding left the probabilities' sum short of the uniform: draw again.
template <std::size_t batches>
std::array<Batch, batches> search(double trials, std::array<Batch, batches> odds, std::array<Batch, batches> term,
                                  std::array<Batch, batches> uniform) {
  std::array<simd::Bits, batches> passed;
  passed.fill(0);
  const double largest = largestCount(trials);
  for (double count = 0; count <= largest; ++count) {
    const Batch factor = (trials - count) / (count + 1);
    simd::Mask unspent(false);
    for (std::size_t i = 0; i < batches; ++i) {
      uniform[i] -= term[i];
      term[i] *= odds[i] * factor;
      const simd::Mask goesOn = uniform[i] > 0;
      passed[i] -= simd::toBits(xsimd::bitwise_cast(goesOn));
      unspent = unspent | goesOn;
    }
    if (xsimd::none(unspent)) break;
  }
  std::array<Batch, batches> counts;
  for (std::size_t i = 0; i < batches; ++i) counts[i] = simd::toDouble(passed[i]);
  return counts;
}

}  // namespace lab::inversion
