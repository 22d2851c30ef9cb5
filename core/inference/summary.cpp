#include "core/inference/summary.hpp"

#include "core/inference/distribution/count.hpp"
#include "core/inference/distribution/highest_density.hpp"
#include "core/numeric/limits.hpp"

namespace lab {

Result<double> quantile(const Distribution& distribution, double probability) {
  LAB_CHECK(limits::proportion.check("probability", probability));
  return distribution.quantile(Tails::fromBelow(probability));
}

Result<Summary> summary(const Belief& belief, Scale scale) {
  const ProportionDistribution distribution(belief, scale);
  const Moments moments = distribution.moments().value_or(Moments{infinity, infinity});
  LAB_TRY(median, quantile(distribution, 0.5));
  return Summary{moments.mean, std::sqrt(moments.variance), median, modes(distribution)};
}

Result<ContrastSummary> summariseContrast(const Distribution& contrast, ContrastScale scale, double level) {
  LAB_TRY(region, interval(contrast, level, IntervalKind::equalTailed));
  LAB_TRY(greater, contrast.probability({neutral(scale), infinity, false, true}));
  LAB_TRY(median, quantile(contrast, 0.5));
  return ContrastSummary{greater, median, region.pieces[0].values.lower, region.pieces[0].values.upper};
}

Result<ValueSet> predictionSet(const Belief& belief, double trials, double level) {
  LAB_CHECK(limits::level.check("level", level));
  LAB_TRY(counts, countDistribution(belief, trials));
  return likeliestSet(counts->atoms(), level);
}

}  // namespace lab
