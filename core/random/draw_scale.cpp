#include "core/random/draw_scale.hpp"

#include <limits>

#include "core/numeric/log_odds.hpp"
#include "core/numeric/simd.hpp"

namespace lab {
namespace {

using simd::Batch;

Batch inside(Batch p, double min = minInside) { return xsimd::min(xsimd::max(p, Batch(min)), Batch(maxInside)); }

}  // namespace

void toScale(const LogConcave& density, DrawScale scale, std::span<double> values) {
  const double sign = density.mirrored ? -1 : 1;
  if (density.inLogOdds && scale == DrawScale::logOdds) {
    simd::transform(values, [=](Batch x) { return sign * x; });
  } else if (density.inLogOdds) {
    // The logistic function in lanes, for the speed of draws. First the odds of the rarer outcome, with the sign of the
    // log-odds.
    simd::transform(values, [=](Batch x) { return xsimd::copysign(simd::expOfNegative(-xsimd::abs(x)), sign * x); });
    simd::transform(values, [](Batch signedOdds) {
      const Batch odds = xsimd::abs(signedOdds);
      const Batch lesser = odds / (1 + odds);
      return inside(xsimd::select(simd::toDouble(simd::toBits(signedOdds) >> 63) > 0, lesser, 1 - lesser));
    });
  } else if (scale == DrawScale::logOdds) {
    simd::transform(values, [=](Batch x) {
      const Batch p = inside(x, std::numeric_limits<double>::min());
      return sign * simd::logRatio(p, 1 - p);
    });
  } else {
    const double origin = density.mirrored ? 1 : 0;
    simd::transform(values, [=](Batch x) { return inside(origin + sign * x); });
  }
}

}  // namespace lab
