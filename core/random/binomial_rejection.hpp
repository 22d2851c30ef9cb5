#pragma once

#include "core/numeric/log_odds.hpp"
#include "core/numeric/simd.hpp"

// Binomial draws for p <= 1/2 and a large mean, by transformed rejection with a squeeze: BTRS in Hörmann 1993, "The
// generation of binomial random variates", whose constants and letters these are. It needs almost no set-up for a
// new p, and the same steps serve every lane.
namespace lab::rejection {

using simd::Batch;
using simd::Mask;

// log(k!) less Stirling's formula in k + 1. The series is poor only for the first few k, which a mean of 32 makes so
// rare that no count's probability moves by 1e-16.
inline Batch stirlingRemainder(Batch k) {
  const Batch inverse = 1 / (k + 1);
  return inverse * simd::polynomial(inverse * inverse, simd::stirlingSeries);
}

inline Batch modeOf(double trials, Batch p) { return xsimd::floor((trials + 1) * p); }

// log P(k) / P(mode), arranged so that no term grows with the trials faster than k - mode does.
inline Batch logHeight(double trials, Batch p, Batch k) {
  const Batch mode = modeOf(trials, p);
  const Batch modeFailures = trials - mode;
  const Batch failures = trials - k;
  return (mode + 0.5) * simd::logRatio(mode + 1, k + 1) +
         (modeFailures + 0.5) * simd::logRatio(modeFailures + 1, failures + 1) +
         (k - mode) * simd::logRatio(p * (failures + 1), (1 - p) * (k + 1)) +
         (stirlingRemainder(mode) + stirlingRemainder(modeFailures)) -
         (stirlingRemainder(k) + stirlingRemainder(failures));
}

struct Estimate {
  Batch value;
  Batch margin;
};

// logHeight without logarithms: Stirling's formula expanded to the cube of k's distance from the mean. The margin
// bounds the terms left out, which shrink at least by halves while that distance is within half the variance.
inline Estimate roughLogHeight(double trials, Batch p, Batch k) {
  const Batch mean = trials * p;
  const Batch precision = 1 / (mean * (1 - p));
  const auto cubic = [&](Batch x) {
    const Batch ratio = x * precision;
    return ratio * ((0.5 - p) * (x * ratio * (1.0 / 3) - 1) - 0.5 * x);
  };
  const Batch x = k - mean;
  const Batch square = x * precision * (x * precision);
  const Batch margin = square * (x * x * precision * (1.0 / 6) + 1) + precision * precision;
  return {cubic(x) - cubic(modeOf(trials, p) - mean), xsimd::select(square <= 0.25, margin, Batch(infinity))};
}

inline Batch sdOf(double trials, Batch p) { return xsimd::sqrt(trials * p * (1 - p)); }

// The count that one uniform proposes. A second uniform, v, decides on it.
class Proposal {
 public:
  Proposal(double trials, Batch p, Batch sd, Batch uniform)
      : trials_(trials),
        p_(p),
        sd_(sd),
        b_(1.15 + 2.53 * sd_),
        a_(-0.0873 + 0.0248 * b_ + 0.01 * p),
        u_(uniform - 0.5),
        us_(0.5 - xsimd::abs(u_)) {}

  [[nodiscard]] Batch count() const { return xsimd::floor(a_ * (2 * u_ / us_) + (b_ * u_ + (trials_ * p_ + 0.5))); }

  // A cheap test that implies the full one.
  [[nodiscard]] Mask surelyAccepts(Batch v) const { return (us_ >= 0.07) & (v * b_ <= 0.92 * b_ - 4.2); }

  [[nodiscard]] Mask accepts(Batch count, Batch v) const {
    const Batch square = us_ * us_;
    const Batch logLevel = simd::logRatio(v * (2.83 * b_ + 5.1) * sd_ * square, b_ * (a_ + b_ * square));
    const auto [height, margin] = roughLogHeight(trials_, p_, count);
    if (xsimd::all(xsimd::abs(logLevel - height) > margin)) return logLevel <= height;
    return (count >= 0) & (count <= trials_) & (logLevel <= logHeight(trials_, p_, count));
  }

 private:
  double trials_;
  Batch p_;
  Batch sd_;
  Batch b_;
  Batch a_;
  Batch u_;
  Batch us_;
};

}  // namespace lab::rejection
