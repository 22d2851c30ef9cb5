#include "core/inference/contrast/density_pair.hpp"

#include "core/numeric/value_with_log.hpp"

// A difference or a ratio is rough where the two proportions are equal, so each side of that is a distribution of its
// own, on the log-odds of the gap or of the smaller over the larger. Every joint density is then smooth over the whole
// plane, and reaches each p and 1 - p by sums and products alone, with no cancellation.
namespace lab {
namespace {

// The other variable splits what the gap leaves between the smaller p and the larger one's 1 - p.
double gapLogDensity(const LogConcaveMixture& smaller, const LogConcaveMixture& larger, const Position& gap,
                     double other) {
  const Position split = Position::atLogOdds(other);
  const ValueWithLog below = qOf(gap) * pOf(split);
  const ValueWithLog above = qOf(gap) * qOf(split);
  const Position low = positionOf(below, above + pOf(gap));
  const Position high = positionOf(below + pOf(gap), above);
  return smaller.logDensity(low) + larger.logDensity(high) + (gap.logP - high.logP - low.logQ);
}

// The other variable is the larger proportion.
double fractionLogDensity(const LogConcaveMixture& smaller, const LogConcaveMixture& larger, const Position& fraction,
                          double other) {
  const Position high = Position::atLogOdds(other);
  const Position low = times(high, fraction);
  return smaller.logDensity(low) + larger.logDensity(high) + (fraction.logQ - low.logQ);
}

// The other variable is the first proportion.
double oddsRatioLogDensity(const LogConcaveMixture& first, const LogConcaveMixture& second, const Position& ratio,
                           double other) {
  return first.logDensity(Position::atLogOdds(other)) + second.logDensity(Position::atLogOdds(other + ratio.logOdds()));
}

}  // namespace

Result<std::vector<Term>> densityPairTerms(const LogConcaveMixture& first, const LogConcaveMixture& second,
                                           ContrastScale scale, MarginalCache& cache) {
  if (scale == ContrastScale::oddsRatio) {
    // The narrower density takes the variable itself, since adding a far-off ratio to it would round it away.
    const bool isFirstNarrower =
        first.typical().normalApproximation().variance <= second.typical().normalApproximation().variance;
    LAB_TRY(ratio,
            cache.marginal({oddsRatioLogDensity, isFirstNarrower ? first : second, isFirstNarrower ? second : first}));
    return std::vector<Term>{{1, ratio, Link::plain(scale, isFirstNarrower ? 1 : -1)}};
  }
  const JointLogDensity joint = scale == ContrastScale::ratio ? fractionLogDensity : gapLogDensity;
  const double stretch = scale == ContrastScale::ratio ? -1 : 1;
  LAB_TRY(secondGreater, cache.marginal({joint, first, second}));
  LAB_TRY(firstGreater, cache.marginal({joint, second, first}));
  return std::vector<Term>{{1, secondGreater, Link::plain(scale, stretch)},
                           {1, firstGreater, Link::plain(scale, -stretch)}};
}

}  // namespace lab
